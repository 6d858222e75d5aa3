package dev.tidemark.processor;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.tidemark.EventTime;
import dev.tidemark.processor.read.Rejection;
import dev.tidemark.processor.read.Site;
import java.util.Optional;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.tools.Diagnostic.Kind;

/** Prints an error with its caret on the attribute, or where a compiler cannot do that, with its place in words. */
final class ErrorPrinter {
    private ErrorPrinter() {}

    /** Other compilers, and builds that wrap javac's environment, give no syntax trees. */
    static boolean hasTrees(ProcessingEnvironment env) {
        return env.getClass().getName().startsWith("com.sun.tools.javac.");
    }

    static void print(Rejection rejection, ProcessingEnvironment env) {
        Messager messager = env.getMessager();
        Site site = rejection.site();
        AnnotationValue value = site.valueOf(rejection.attribute());
        if (site.isRepeated()) {
            if (!hasTrees(env) || !Javac.printAtRepeated(rejection, env)) {
                messager.printMessage(Kind.ERROR, rejection.messageWithPlace(), site.member());
            }
        } else if (site.owner().getKind() == ElementKind.RECORD
                && site.owner().getClass().getName().startsWith("org.eclipse.")) {
            // ecj has no position for a record or its components, and would not even name the file.
            messager.printMessage(Kind.ERROR, rejection.messageWithPlace(), site.member());
        } else if (value == null) {
            messager.printMessage(Kind.ERROR, rejection.getMessage(), site.member());
        } else {
            messager.printMessage(Kind.ERROR, rejection.getMessage(), site.member(), site.annotation(), value);
        }
    }

    /** A class of its own, since other compilers may run without javac's API. */
    private static final class Javac {
        /** javac's messager finds no position within a repeated annotation. */
        static boolean printAtRepeated(Rejection rejection, ProcessingEnvironment env) {
            Trees trees = Trees.instance(env);
            TreePath type = trees.getPath(rejection.site().owner());
            Optional<? extends AnnotationTree> annotation = Optional.ofNullable(type).stream()
                    .flatMap(path -> ((ClassTree) path.getLeaf()).getModifiers().getAnnotations().stream())
                    .filter(tree ->
                            tree.getAnnotationType().toString().matches("(.*\\.)?" + EventTime.class.getSimpleName()))
                    .skip(rejection.site().index())
                    .findFirst();
            annotation.ifPresent(tree -> trees.printMessage(
                    Kind.ERROR,
                    rejection.getMessage(),
                    valueIn(tree, rejection.attribute()),
                    type.getCompilationUnit()));
            return annotation.isPresent();
        }

        private static Tree valueIn(AnnotationTree annotation, String attribute) {
            for (Tree argument : annotation.getArguments()) {
                if (argument instanceof AssignmentTree pair
                        && pair.getVariable().toString().equals(attribute)) {
                    return pair.getExpression();
                }
            }
            return annotation;
        }
    }
}
