package maze;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The dot handout's makeMove: the method that takes x, y, hand x and hand y, and makes a move. */
final class MoveMethod {
    private static final List<String> FOUR_INTS = Collections.nCopies(4, "I");

    final ClassFile owner;
    final ClassFile.Member member;
    final String name;
    /** Where the four ints begin among its parameters. It may take the maze as well. */
    final int firstInt;
    /** Helpers that only pass their own four ints on to it. Their lines are never at fault. */
    final List<String> relays = new ArrayList<>();

    private MoveMethod(ClassFile owner, ClassFile.Member member) {
        this.owner = owner;
        this.member = member;
        name = member.name;
        firstInt = firstIntOf(member.descriptor);
    }

    /**
     * The program's move method, or null. A helper may take four ints too, so it must have the
     * handout's name or else be recursive. Of several, it is the one called from the most places.
     */
    static MoveMethod of(Program program) {
        Map<String, List<String>> callees = callees(program);
        MoveMethod best = null;
        int bestRank = 0;
        for (ClassFile owner : program.classes) {
            for (ClassFile.Member member : owner.methods) {
                if (owner.isInterface || !canBeIt(member)) continue;
                int rank = rank(member, callees);
                if (rank > bestRank) {
                    best = new MoveMethod(owner, member);
                    bestRank = rank;
                }
            }
        }
        if (best != null) best.findRelays(program);
        return best;
    }

    private static boolean canBeIt(ClassFile.Member member) {
        boolean isPlain = member.attributes.containsKey("Code") && !member.name.startsWith("<");
        return isPlain && firstIntOf(member.descriptor) >= 0 && Wrapper.fits(member.descriptor);
    }

    /** Where a descriptor's ints begin if it has just four, side by side, or else -1. */
    private static int firstIntOf(String descriptor) {
        List<String> types = ClassFile.parametersOf(descriptor);
        boolean hasFour = Collections.frequency(types, "I") == FOUR_INTS.size();
        return hasFour ? Collections.indexOfSubList(types, FOUR_INTS) : -1;
    }

    private static int rank(ClassFile.Member member, Map<String, List<String>> callees) {
        String key = member.name.concat(member.descriptor);
        int places = 0;
        for (List<String> called : callees.values()) places += Collections.frequency(called, key);
        if (member.name.replace("_", "").toLowerCase(Locale.ROOT).equals("makemove")) {
            return places == 0 ? 0 : places + Short.MAX_VALUE;
        }
        List<String> reached = new ArrayList<>(callees.get(key));
        for (int i = 0; i < reached.size(); i++) {
            for (String next : callees.getOrDefault(reached.get(i), Collections.emptyList())) {
                if (!reached.contains(next)) reached.add(next);
            }
        }
        return reached.contains(key) ? places : 0;
    }

    /** What each method calls. A method is known by its name and descriptor, in any class. */
    private static Map<String, List<String>> callees(Program program) {
        Map<String, List<String>> callees = new HashMap<>();
        for (ClassFile each : program.classes) {
            for (ClassFile.Member member : each.methods) {
                String key = member.name.concat(member.descriptor);
                callees.putIfAbsent(key, new ArrayList<>());
                Code code = new Code(member);
                for (int at : code.instructions) {
                    if (code.isCall(at)) callees.get(key).add(keyOf(code.operand(at), each.pool));
                }
            }
        }
        return callees;
    }

    private static String keyOf(int method, ConstantPool pool) {
        return pool.nameOf(method).concat(pool.descriptorOf(method));
    }

    private void findRelays(Program program) {
        for (ClassFile each : program.classes) {
            for (ClassFile.Member other : each.methods) {
                if (other != member && canBeIt(other) && isRelay(other, each.pool)) {
                    relays.add(other.name);
                }
            }
        }
    }

    private boolean isRelay(ClassFile.Member other, ConstantPool pool) {
        int x = firstIntOf(other.descriptor) + (Modifier.isStatic(other.access) ? 0 : 1);
        int parameters = ClassFile.parametersOf(member.descriptor).size();
        Code code = new Code(other);
        boolean callsIt = false;
        for (int i = 0; i < code.instructions.size(); i++) {
            int at = code.instructions.get(i);
            if (!code.isCall(at)) continue;
            if (!keyOf(code.operand(at), pool).equals(name.concat(member.descriptor))) continue;
            for (int n = 0; n < FOUR_INTS.size(); n++) {
                int load = i - parameters + firstInt + n;
                if (load < 0 || code.intLoaded(code.instructions.get(load)) != x + n) return false;
            }
            callsIt = true;
        }
        for (int at : code.instructions) {
            int changed = code.intChanged(at);
            if (x <= changed && changed < x + FOUR_INTS.size()) return false;
        }
        return callsIt;
    }
}
