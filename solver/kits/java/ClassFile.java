package maze;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A compiled class, taken apart just far enough to change its methods and put it together. */
final class ClassFile {
    private static final int HEADER = 8;

    /** The file as the editor built it. */
    final byte[] bytes;
    final ConstantPool pool;
    /** The name as class files write it, such as maze/Solver. */
    final String name;
    final boolean isInterface;
    final List<Member> methods;
    private final List<Member> fields;
    private final int access, self, parent;
    private final byte[] interfaces, rest;

    /** A field or a method. A method's instructions are in its attribute named Code. */
    static final class Member {
        int access;
        String name, descriptor;
        final Map<String, byte[]> attributes = new LinkedHashMap<>();
    }

    ClassFile(byte[] bytes) throws IOException {
        this.bytes = bytes;
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        take(in, HEADER);
        pool = new ConstantPool(in);
        access = in.readUnsignedShort();
        self = in.readUnsignedShort();
        parent = in.readUnsignedShort();
        interfaces = take(in, 2 * in.readUnsignedShort());
        fields = readMembers(in);
        methods = readMembers(in);
        rest = take(in, in.available());
        name = pool.className(self);
        isInterface = Modifier.isInterface(access);
    }

    private List<Member> readMembers(DataInputStream in) throws IOException {
        List<Member> members = new ArrayList<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            Member member = new Member();
            member.access = in.readUnsignedShort();
            member.name = pool.text(in.readUnsignedShort());
            member.descriptor = pool.text(in.readUnsignedShort());
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                member.attributes.put(pool.text(in.readUnsignedShort()), take(in, in.readInt()));
            }
            members.add(member);
        }
        return members;
    }

    private static byte[] take(DataInputStream in, int count) throws IOException {
        if (count > in.available()) throw new IOException("The class file is cut short.");
        byte[] taken = new byte[count];
        in.readFully(taken);
        return taken;
    }

    /** The file with the changes that have been made. */
    byte[] rebuilt() throws IOException {
        // The members come first, as they may add their names to the pool.
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        writeMembers(fields, new DataOutputStream(members));
        writeMembers(methods, new DataOutputStream(members));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(file);
        out.write(bytes, 0, HEADER);
        pool.write(out);
        out.writeShort(access);
        out.writeShort(self);
        out.writeShort(parent);
        out.writeShort(interfaces.length / 2);
        out.write(interfaces);
        members.writeTo(out);
        out.write(rest);
        return file.toByteArray();
    }

    private void writeMembers(List<Member> members, DataOutputStream out) throws IOException {
        out.writeShort(members.size());
        for (Member member : members) {
            out.writeShort(member.access);
            out.writeShort(pool.addText(member.name));
            out.writeShort(pool.addText(member.descriptor));
            out.writeShort(member.attributes.size());
            for (Map.Entry<String, byte[]> attribute : member.attributes.entrySet()) {
                out.writeShort(pool.addText(attribute.getKey()));
                out.writeInt(attribute.getValue().length);
                out.write(attribute.getValue());
            }
        }
    }

    /** Since Java 25, a main method may be as bare as void main(). */
    boolean hasMain() {
        for (Member method : methods) {
            String takes = method.descriptor.substring(0, method.descriptor.indexOf(')') + 1);
            boolean fits = takes.equals("([Ljava/lang/String;)") || takes.equals("()");
            if (method.name.equals("main") && fits) return true;
        }
        return false;
    }

    boolean uses(ClassFile other) {
        return other != this && pool.hasText(other.name);
    }

    String javaName() {
        return name.replace('/', '.');
    }

    static String nameOf(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    /** Whether it was compiled with --enable-preview, which sets every bit of its minor version. */
    static boolean usesPreview(byte[] bytes) {
        return bytes[4] == -1 && bytes[5] == -1;
    }

    /** The types of a descriptor's parameters: ([[CII)V gives [[C, I and I. */
    static List<String> parametersOf(String descriptor) {
        List<String> types = new ArrayList<>();
        for (int start = 1, end = 1; descriptor.charAt(start) != ')'; start = ++end) {
            while (descriptor.charAt(end) == '[') end++;
            if (descriptor.charAt(end) == 'L') end = descriptor.indexOf(';', end);
            types.add(descriptor.substring(start, end + 1));
        }
        return types;
    }
}
