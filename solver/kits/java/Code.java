package maze;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The instructions of one method, which can be changed in place. The Java Virtual Machine
 * Specification lists them, in chapter 6.
 */
final class Code {
    static final int NOP = 0, ACONST_NULL = 1, ICONST_1 = 4, BIPUSH = 16, ILOAD = 21, ALOAD = 25,
            ILOAD_0 = 26, ILOAD_3 = 29, ISTORE = 54, ISTORE_0 = 59, ISTORE_3 = 62, AASTORE = 83,
            DUP = 89, IINC = 132, IFNE = 154, TABLESWITCH = 170, LOOKUPSWITCH = 171, IRETURN = 172,
            ARETURN = 176, RETURN = 177, INVOKEVIRTUAL = 182, INVOKESPECIAL = 183,
            INVOKESTATIC = 184, INVOKEINTERFACE = 185, NEW = 187, ANEWARRAY = 189, WIDE = 196;
    /** The length of each instruction, twenty to a line. It is 0 where the length varies. */
    private static final String LENGTHS = "11111111111111112323" + "32222211111111111111"
            + "11111111111111222221" + "11111111111111111111" + "11111111111111111111"
            + "11111111111111111111" + "11111111111131111111" + "11111111111113333333"
            + "33333333320011111133" + "33333553231133110433" + "55";
    /** Before the instructions come the sizes of the stack, the variables and the code. */
    private static final int START = 8;

    /** Where each instruction begins. */
    final List<Integer> instructions = new ArrayList<>();
    private final ByteBuffer bytes;

    Code(ClassFile.Member method) {
        bytes = ByteBuffer.wrap(method.attributes.getOrDefault("Code", new byte[START]));
        int end = START + bytes.getInt(START - 4);
        for (int at = START; at < end; at += lengthAt(at)) instructions.add(at);
    }

    private int lengthAt(int at) {
        int table = (at + 4) / 4 * 4; // A switch's table begins at a multiple of four.
        switch (opcode(at)) {
            case TABLESWITCH:
                int cases = bytes.getInt(table + 8) - bytes.getInt(table + 4) + 1;
                return table + 12 + 4 * cases - at;
            case LOOKUPSWITCH:
                return table + 8 + 8 * bytes.getInt(table + 4) - at;
            case WIDE:
                return opcode(at + 1) == IINC ? 6 : 4;
            default:
                return LENGTHS.charAt(opcode(at)) - '0';
        }
    }

    int opcode(int at) {
        return bytes.get(at) & 0xFF;
    }

    /** The entry of the constant pool that the instruction names. */
    int operand(int at) {
        return bytes.getChar(at + 1);
    }

    boolean isCall(int at) {
        return INVOKEVIRTUAL <= opcode(at) && opcode(at) <= INVOKEINTERFACE;
    }

    /** The number of the int variable that the instruction loads, or -1 if it does another job. */
    int intLoaded(int at) {
        if (opcode(at) == ILOAD) return bytes.get(at + 1) & 0xFF;
        return ILOAD_0 <= opcode(at) && opcode(at) <= ILOAD_3 ? opcode(at) - ILOAD_0 : -1;
    }

    /** The number of the int variable that the instruction changes, or -1. */
    int intChanged(int at) {
        if (opcode(at) == ISTORE || opcode(at) == IINC) return bytes.get(at + 1) & 0xFF;
        return ISTORE_0 <= opcode(at) && opcode(at) <= ISTORE_3 ? opcode(at) - ISTORE_0 : -1;
    }

    /** The new instruction fills the old one's space, so that nothing else in the class moves. */
    void replace(int at, int opcode, int operand) {
        for (int i = lengthAt(at) - 1; i > 2; i--) bytes.put(at + i, (byte) NOP);
        bytes.put(at, (byte) opcode).putChar(at + 1, (char) operand);
    }
}
