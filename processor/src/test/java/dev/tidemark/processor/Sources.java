package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles sources as a strict user would. Tidemark's names and the time units are imported for them. */
final class Sources {
    private static final String IMPORTS = "import dev.tidemark.*; import static java.util.concurrent.TimeUnit.*; ";
    private static final Pattern TYPE_NAME = Pattern.compile("(?:class|interface|record|enum) ([\\w$]+)");

    private Sources() {}

    /** A file in package {@code app}, named for its first type. The imports take up no line. */
    static JavaFileObject source(String body) {
        return sourceIn("app", body);
    }

    static JavaFileObject sourceIn(String packageName, String body) {
        String name =
                TYPE_NAME.matcher(body).results().findFirst().orElseThrow().group(1);
        return packageName.isEmpty()
                ? JavaFileObjects.forSourceString(name, IMPORTS + body)
                : JavaFileObjects.forSourceString(
                        packageName + "." + name, "package " + packageName + "; " + IMPORTS + body);
    }

    static Compiler javac() {
        return Compiler.javac()
                .withProcessors(new EventTimeProcessor(), new QuietLintProcessor())
                .withOptions("-Xlint:all,-path,-processing", "-Werror");
    }

    static Compilation compile(String... bodies) {
        return compile(javac(), bodies);
    }

    static Compilation compile(Compiler compiler, String... bodies) {
        return compiler.compile(Arrays.stream(bodies).map(Sources::source).toList());
    }

    static String message(Diagnostic<?> diagnostic) {
        return diagnostic.getMessage(Locale.ENGLISH);
    }

    /** The source from the diagnostic's caret on. */
    static String fromCaret(Diagnostic<? extends JavaFileObject> diagnostic) throws IOException {
        return diagnostic.getSource().getCharContent(true).toString().substring((int) diagnostic.getPosition());
    }

    public static void assertOneError(String source, String tag, String atCaret) throws IOException {
        Compilation compilation = compile(source);

        assertThat(compilation.errors())
                .singleElement()
                .extracting(Sources::message)
                .asString()
                .startsWith("[Tidemark" + tag + "] ");
        assertThat(fromCaret(compilation.errors().get(0))).startsWith(atCaret);
    }
}
