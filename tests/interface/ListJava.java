import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.tools.ToolProvider;

/** Prints what Java sources promise, a line for each promise. Its arguments are the files. */
final class ListJava {
    private final JavacTask task;

    private ListJava(JavacTask task) {
        this.task = task;
    }

    public static void main(String[] paths) throws IOException {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        var sources = files.getJavaFileObjects(paths);
        var task = (JavacTask) compiler.getTask(null, files, problem -> {
            throw new IllegalStateException(problem.toString());
        }, null, null, sources);
        for (Element element : task.analyze()) {
            if (element instanceof TypeElement type && isVisible(type)) {
                new ListJava(task).type(type);
            }
        }
    }

    private static boolean isVisible(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
    }

    private static String modifiers(Element element) {
        var promised = List.of("public", "protected", "static", "final", "abstract");
        return element.getModifiers().stream().map(Modifier::toString).filter(promised::contains)
                .reduce("", (all, next) -> all + next + " ");
    }

    /** What a type inherits counts as its own, so that a member can move to a superclass. */
    private void type(TypeElement type) {
        var members = task.getElements().getAllMembers(type);
        // Whoever implements it must go on compiling.
        var duties = members.stream().filter(each -> modifiers(each).contains("abstract"))
                .map(Object::toString).sorted().toList();
        System.out.println(modifiers(type) + type.getKind() + " " + type.asType() + " " + duties);
        supertypes(type, type.asType());
        var constants = type.getEnclosedElements().stream()
                .filter(each -> each.getKind() == ElementKind.ENUM_CONSTANT).toList();
        constants.forEach(each ->
                System.out.println(type + ": " + each + " has ordinal " + constants.indexOf(each)));
        for (Element member : members) {
            if (!isVisible(member) || member.getEnclosingElement().toString().startsWith("java.")) {
                continue;
            }
            String start = type + ": " + modifiers(member);
            if (member instanceof ExecutableElement method) {
                System.out.println(start + method.getReturnType() + " " + method + " throws "
                        + method.getThrownTypes());
            } else if (member instanceof VariableElement field) {
                System.out.println(start + field.asType() + " " + field + " = " + value(field));
            } else if (member instanceof TypeElement nested) {
                type(nested);
            }
        }
    }

    private void supertypes(TypeElement type, TypeMirror from) {
        for (TypeMirror parent : task.getTypes().directSupertypes(from)) {
            if (isVisible(task.getTypes().asElement(parent))) {
                System.out.println(type + " is a " + parent);
            }
            supertypes(type, parent);
        }
    }

    /** A constant's value. That of an enum's member is what it is made from: its numbers in C. */
    private Object value(VariableElement field) {
        if (field.getKind() != ElementKind.ENUM_CONSTANT) {
            return field.getConstantValue();
        }
        Trees trees = Trees.instance(task);
        var creation = (NewClassTree) ((VariableTree) trees.getTree(field)).getInitializer();
        return creation.getArguments().stream().map(argument -> {
            Element named = trees.getElement(new TreePath(trees.getPath(field), argument));
            return named instanceof VariableElement known ? known.getConstantValue() : argument;
        }).toList();
    }
}
