package maze;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** Makes copies of the program's classes that use the StandIns, and that report their moves. */
final class Rewriter {
    /** A class could not be rewritten, or Java rejected the result. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(Exception cause) {
            super(cause);
        }
    }

    private static final String STAND_INS = ClassFile.nameOf(StandIns.class);

    final Map<String, byte[]> classes = new HashMap<>();
    /** The method whose calls the copies report, or null. */
    final MoveMethod method;

    Rewriter(Program program) {
        try {
            method = Kit.IS_DOT ? MoveMethod.of(program) : null;
            for (ClassFile original : program.classes) {
                ClassFile copy = new ClassFile(original.bytes);
                copy.pool.renameClass("java/io/Console", ClassFile.nameOf(Terminal.class));
                for (ClassFile.Member each : copy.methods) useStandIns(new Code(each), copy.pool);
                if (method != null && method.owner == original) Wrapper.add(copy, method);
                classes.put(copy.name, copy.rebuilt());
            }
        } catch (IOException | RuntimeException unforeseen) {
            throw new Failure(unforeseen);
        }
    }

    private static void useStandIns(Code code, ConstantPool pool) {
        // "new File(...)" is an instruction NEW, then the arguments, then a call of <init>.
        Deque<Integer> unfinished = new ArrayDeque<>();
        for (int at : code.instructions) {
            if (code.opcode(at) == Code.NEW) unfinished.push(at);
            if (!code.isCall(at)) continue;
            int called = code.operand(at);
            if (!pool.nameOf(called).equals("<init>")) {
                replaceCall(code, at, pool);
            } else if (!unfinished.isEmpty()) { // With no NEW, it is a call of super(...).
                replaceConstructor(code, unfinished.pop(), at, pool);
            }
        }
    }

    private static void replaceCall(Code code, int at, ConstantPool pool) {
        int called = code.operand(at);
        String owner = pool.ownerOf(called), descriptor = pool.descriptorOf(called);
        if (!owner.startsWith("java/") || code.opcode(at) == Code.INVOKESPECIAL) return;
        String name = pool.nameOf(called).concat(owner.substring(owner.lastIndexOf('/') + 1));
        for (Method standIn : StandIns.class.getDeclaredMethods()) {
            if (!standIn.getName().equals(name)) continue;
            boolean isStatic = code.opcode(at) == Code.INVOKESTATIC;
            String due = isStatic ? descriptor : "(L" + owner + ";" + descriptor.substring(1);
            if (due.startsWith(describe(standIn.getParameterTypes()))) {
                code.replace(at, Code.INVOKESTATIC, pool.addMethod(STAND_INS, name, due));
            }
        }
    }

    private static void replaceConstructor(Code code, int newAt, int callAt, ConstantPool pool) {
        String owner = pool.ownerOf(code.operand(callAt));
        String descriptor = pool.descriptorOf(code.operand(callAt));
        for (Class<?> standIn : StandIns.class.getDeclaredClasses()) {
            if (!Modifier.isPublic(standIn.getModifiers())) continue;
            if (!ClassFile.nameOf(standIn.getSuperclass()).equals(owner)) continue;
            for (Constructor<?> constructor : standIn.getConstructors()) {
                if (!descriptor.startsWith(describe(constructor.getParameterTypes()))) continue;
                String name = ClassFile.nameOf(standIn);
                code.replace(newAt, Code.NEW, pool.addClass(name));
                int called = pool.addMethod(name, "<init>", descriptor);
                code.replace(callAt, Code.INVOKESPECIAL, called);
            }
        }
    }

    /** How a descriptor begins if it has these parameters: String and int give (L...String;I). */
    private static String describe(Class<?>[] parameters) {
        String whole = MethodType.methodType(void.class, parameters).toMethodDescriptorString();
        return whole.substring(0, whole.length() - 1);
    }
}
