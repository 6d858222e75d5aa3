package dev.tidemark.processor;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.tidemark.EventTime;
import dev.tidemark.processor.read.Problem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Reports {@code @EventTime} in local and anonymous classes. Compilers do not show those to processors, so the
 * annotation would otherwise be ignored without a word. It needs javac's syntax trees.
 */
final class LocalClassScanner extends TreePathScanner<@Nullable Void, Boolean> {
    private static final String QUALIFIED_NAME = EventTime.class.getName();

    private final Trees trees;
    private final List<TreePath> found = new ArrayList<>();

    LocalClassScanner(ProcessingEnvironment javac) {
        this.trees = Trees.instance(javac);
    }

    void check(Collection<TypeElement> topLevelTypes) {
        for (TypeElement type : topLevelTypes) {
            TreePath path = trees.getPath(type);
            if (path != null) {
                scan(path, false);
            }
        }
    }

    void report() {
        found.forEach(annotation -> trees.printMessage(
                Diagnostic.Kind.ERROR,
                Problem.LOCAL_CLASS.message(),
                annotation.getLeaf(),
                annotation.getCompilationUnit()));
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, Boolean inLocalClass) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        return super.visitClass(
                tree, inLocalClass || !(parent instanceof ClassTree || parent instanceof CompilationUnitTree));
    }

    @Override
    public @Nullable Void visitAnnotation(AnnotationTree tree, Boolean inLocalClass) {
        CompilationUnitTree file = getCurrentPath().getCompilationUnit();
        if (inLocalClass && isEventTime(tree.getAnnotationType().toString(), file)) {
            found.add(getCurrentPath());
        }
        return null;
    }

    /** Names in method bodies are not resolved yet, so the imports have to tell. */
    private static boolean isEventTime(String written, CompilationUnitTree file) {
        if (!written.equals(EventTime.class.getSimpleName())) {
            return written.equals(QUALIFIED_NAME);
        }
        return file.getImports().stream()
                .map(line -> line.getQualifiedIdentifier().toString())
                .anyMatch(imported -> imported.equals(QUALIFIED_NAME) || imported.equals("dev.tidemark.*"));
    }
}
