package maze;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.List;

/**
 * Renames the move method, and puts this in its place, so that Calls sees every call of it:
 *
 * <pre>
 * if (!Calls.shouldRun(this, new Object[] {x, y, handX, handY})) return;
 * makeMove$own(Calls.argument(0), Calls.argument(1), Calls.argument(2), Calls.argument(3));
 * </pre>
 */
final class Wrapper {
    /** What is added to the name of the student's own method. */
    static final String OWN = "$own";
    private static final String CALLS = ClassFile.nameOf(Calls.class);
    private static final int SAME_FRAME_EXTENDED = 251;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream code = new DataOutputStream(bytes);
    private final ConstantPool pool;
    private final List<String> parameters;
    private final String result;
    /** The number of the first parameter's variable. Before it comes "this", if there is one. */
    private final int first;

    private Wrapper(ConstantPool pool, ClassFile.Member method) {
        this.pool = pool;
        parameters = ClassFile.parametersOf(method.descriptor);
        result = resultOf(method.descriptor);
        first = Modifier.isStatic(method.access) ? 0 : 1;
    }

    /** Whether a method has only the types that a wrapper can pass on. */
    static boolean fits(String descriptor) {
        for (String type : ClassFile.parametersOf(descriptor)) {
            if (!isObject(type) && boxOf(type) == null) return false;
        }
        String result = resultOf(descriptor);
        return result.equals("V") || isObject(result) || boxOf(result) != null;
    }

    static void add(ClassFile owner, MoveMethod method) throws IOException {
        ClassFile.Member own = owner.methods.get(method.owner.methods.indexOf(method.member));
        ClassFile.Member wrapper = new ClassFile.Member();
        wrapper.access = own.access;
        wrapper.name = own.name;
        wrapper.descriptor = own.descriptor;
        own.name = own.name.concat(OWN);
        own.access = own.access & ~(Modifier.PUBLIC | Modifier.PROTECTED) | Modifier.PRIVATE;
        int target = owner.pool.addMethod(owner.name, own.name, own.descriptor);
        byte[] code = new Wrapper(owner.pool, own).around(target, method.firstInt);
        wrapper.attributes.put("Code", code);
        owner.methods.add(wrapper);
    }

    private byte[] around(int target, int firstInt) throws IOException {
        askWhetherToRun();
        code.writeByte(Code.IFNE);
        code.writeShort(result.equals("V") ? 4 : 5); // It jumps over itself and the return.
        // A call that is not run gives true, so that the caller tries no other way.
        if (isObject(result)) code.writeByte(Code.ACONST_NULL);
        else if (!result.equals("V")) code.writeByte(Code.ICONST_1);
        writeReturn();
        int jumpedTo = code.size();
        callOwn(target, firstInt);
        writeReturn();
        return attribute(jumpedTo);
    }

    private void askWhetherToRun() throws IOException {
        if (first == 0) code.writeByte(Code.ACONST_NULL);
        else withByte(Code.ALOAD, 0);
        withByte(Code.BIPUSH, parameters.size());
        withConstant(Code.ANEWARRAY, pool.addClass("java/lang/Object"));
        for (int i = 0; i < parameters.size(); i++) {
            String type = parameters.get(i), box = boxOf(type);
            code.writeByte(Code.DUP);
            withByte(Code.BIPUSH, i);
            load(i);
            if (box != null) callStatic(box, "valueOf", "(" + type + ")L" + box + ";");
            code.writeByte(Code.AASTORE);
        }
        callStatic(CALLS, "shouldRun", "(Ljava/lang/Object;[Ljava/lang/Object;)Z");
    }

    private void callOwn(int target, int firstInt) throws IOException {
        if (first == 1) withByte(Code.ALOAD, 0);
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).equals("I")) {
                withByte(Code.BIPUSH, i - firstInt);
                callStatic(CALLS, "argument", "(I)I");
            } else {
                load(i);
            }
        }
        withConstant(first == 0 ? Code.INVOKESTATIC : Code.INVOKESPECIAL, target);
    }

    /** The instructions, with the sizes and the one jump's target that Java must be told of. */
    private byte[] attribute(int jumpedTo) throws IOException {
        ByteArrayOutputStream attribute = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(attribute);
        out.writeShort(parameters.size() + 1); // The most values on its stack.
        out.writeShort(parameters.size() + first); // Its variables.
        out.writeInt(bytes.size());
        bytes.writeTo(out);
        out.writeShort(0); // It catches nothing.
        out.writeShort(1); // It has one attribute, of five bytes, with one entry.
        out.writeShort(pool.addText("StackMapTable"));
        out.writeInt(5);
        out.writeShort(1);
        out.writeByte(SAME_FRAME_EXTENDED);
        out.writeShort(jumpedTo);
        return attribute.toByteArray();
    }

    private void load(int parameter) throws IOException {
        withByte(isObject(parameters.get(parameter)) ? Code.ALOAD : Code.ILOAD, first + parameter);
    }

    private void writeReturn() throws IOException {
        if (result.equals("V")) code.writeByte(Code.RETURN);
        else code.writeByte(isObject(result) ? Code.ARETURN : Code.IRETURN);
    }

    private void callStatic(String owner, String name, String descriptor) throws IOException {
        withConstant(Code.INVOKESTATIC, pool.addMethod(owner, name, descriptor));
    }

    private void withByte(int opcode, int operand) throws IOException {
        code.writeByte(opcode);
        code.writeByte(operand);
    }

    private void withConstant(int opcode, int constant) throws IOException {
        code.writeByte(opcode);
        code.writeShort(constant);
    }

    private static String resultOf(String descriptor) {
        return descriptor.substring(descriptor.indexOf(')') + 1);
    }

    private static boolean isObject(String type) {
        return type.length() > 1;
    }

    private static String boxOf(String type) {
        switch (type) {
            case "I": return "java/lang/Integer";
            case "Z": return "java/lang/Boolean";
            case "C": return "java/lang/Character";
            default: return null;
        }
    }
}
