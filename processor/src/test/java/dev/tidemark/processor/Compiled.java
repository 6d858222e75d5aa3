package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Loads the classes of a compilation that succeeded, so that tests can run generated code. */
final class Compiled extends ClassLoader {
    private final Compilation compilation;

    Compiled(Compilation compilation) {
        super(Compiled.class.getClassLoader());
        assertThat(compilation.errors()).as("%s", compilation.diagnostics()).isEmpty();
        assertThat(compilation.warnings()).isEmpty();
        this.compilation = compilation;
    }

    /** Compiles the sources with an expression beside them in their package, and returns the expression's value. */
    static Object evaluate(String expression, String... bodies) throws Exception {
        return evaluate(Sources.javac(), expression, bodies);
    }

    static Object evaluate(com.google.testing.compile.Compiler compiler, String expression, String... bodies)
            throws Exception {
        return runProbe(new Compiled(Sources.compile(compiler, withProbe(expression, bodies))), "app.Probe");
    }

    /** The bodies, after one for a class {@code Probe} that evaluates the expression. */
    static String[] withProbe(String expression, String... bodies) {
        String probe = "public class Probe implements java.util.concurrent.Callable<Object> {"
                + " @Override public Object call() throws Exception { return " + expression + "; } }";
        return Stream.concat(Stream.of(probe), Arrays.stream(bodies)).toArray(String[]::new);
    }

    static Object runProbe(ClassLoader loader, String name) throws Exception {
        return ((Callable<?>) loader.loadClass(name).getConstructor().newInstance()).call();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        JavaFileObject file = compilation
                .generatedFile(StandardLocation.CLASS_OUTPUT, name.replace('.', '/') + ".class")
                .orElseThrow(() -> new ClassNotFoundException(name));
        try (InputStream in = file.openInputStream()) {
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
