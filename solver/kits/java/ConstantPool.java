package maze;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The numbered table of names, strings and numbers that begins a class file. The Java Virtual
 * Machine Specification has its layout, in section 4.4.
 */
final class ConstantPool {
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, SIGNATURE = 12;
    /** The bytes that follow each tag. A text gives its own length, and 0 means no such tag. */
    private static final int[] SIZES =
            {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    /** A String for a text, or else the entry's bytes with its tag first. Some are unused. */
    private final List<Object> entries = new ArrayList<>();

    ConstantPool(DataInputStream in) throws IOException {
        int count = in.readUnsignedShort();
        entries.add(null);
        while (entries.size() < count) {
            int tag = in.readUnsignedByte();
            if (tag == TEXT) {
                entries.add(in.readUTF());
                continue;
            }
            if (SIZES[tag] == 0) throw new IOException("A constant is of an unknown kind.");
            byte[] entry = new byte[1 + SIZES[tag]];
            entry[0] = (byte) tag;
            in.readFully(entry, 1, SIZES[tag]);
            entries.add(entry);
            if (tag == LONG || tag == DOUBLE) entries.add(null); // These take two numbers.
        }
    }

    void write(DataOutputStream out) throws IOException {
        out.writeShort(entries.size());
        for (Object entry : entries) {
            if (entry instanceof String) {
                out.writeByte(TEXT);
                out.writeUTF((String) entry);
            } else if (entry != null) {
                out.write((byte[]) entry);
            }
        }
    }

    String text(int index) {
        return (String) entries.get(index);
    }

    List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (Object entry : entries) {
            if (entry instanceof String) texts.add((String) entry);
        }
        return texts;
    }

    boolean hasText(String text) {
        return entries.contains(text);
    }

    String className(int index) {
        return text(link(index, 0));
    }

    String ownerOf(int method) {
        return className(link(method, 0));
    }

    String nameOf(int method) {
        return text(link(link(method, 1), 0));
    }

    /** The types of a method's parameters and result, such as (IIII)V. */
    String descriptorOf(int method) {
        return text(link(link(method, 1), 1));
    }

    /** The first or the second entry that an entry points to. */
    private int link(int index, int which) {
        return ByteBuffer.wrap((byte[]) entries.get(index)).getChar(1 + 2 * which);
    }

    /** Makes every mention of one class a mention of another. */
    void renameClass(String from, String to) {
        for (int i = 0; i < entries.size(); i++) {
            Object entry = entries.get(i);
            if (entry instanceof String && text(i).contains(from)) {
                String inDescriptors = text(i).replace("L" + from + ";", "L" + to + ";");
                entries.set(i, entry.equals(from) ? to : inDescriptors);
            }
        }
    }

    int addText(String text) {
        return hasText(text) ? entries.indexOf(text) : add(text);
    }

    int addClass(String name) {
        return addLinks(CLASS, addText(name));
    }

    int addMethod(String owner, String name, String descriptor) {
        int signature = addLinks(SIGNATURE, addText(name), addText(descriptor));
        return addLinks(METHOD, addClass(owner), signature);
    }

    private int addLinks(int tag, int... links) {
        ByteBuffer entry = ByteBuffer.allocate(1 + 2 * links.length).put((byte) tag);
        for (int link : links) entry.putChar((char) link);
        return add(entry.array());
    }

    private int add(Object entry) {
        if (entries.size() == 0xFFFF) throw new IllegalStateException("The table is full.");
        entries.add(entry);
        return entries.size() - 1;
    }
}
