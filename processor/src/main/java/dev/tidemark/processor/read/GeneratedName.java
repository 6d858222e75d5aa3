package dev.tidemark.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tidemark.internal.text.Printable;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** The name of the class that a declaration generates. */
public final class GeneratedName {
    /** Java allows these for a variable, but not for a class. */
    private static final Set<String> RESTRICTED = Set.of("var", "yield", "record", "sealed", "permits");

    private GeneratedName() {}

    public static ClassName of(Site site) throws Rejection {
        Attributes attributes = new Attributes(site);
        String packageName = ClassName.get(site.owner()).packageName();
        String name = attributes.text("name");
        if (name.isEmpty()) {
            ClassName type = ClassName.get(site.hasOf() ? attributes.type("of") : site.owner());
            String method = site.isStatic() ? "_" + Names.capitalise(site.name()) : "";
            return ClassName.get(packageName, String.join("_", type.simpleNames()) + method + "EventTime");
        }
        if (!SourceVersion.isIdentifier(name)
                || SourceVersion.isKeyword(name)
                || RESTRICTED.contains(name)
                || name.codePoints().anyMatch(Character::isIdentifierIgnorable)) {
            throw attributes.reject("name", Problem.NOT_A_NAME, Printable.quote(name));
        }
        return ClassName.get(packageName, name);
    }

    public static Rejection clash(Site site, ClassName name) {
        return site.rejectAt("name", Problem.NAME_CLASH.message(name.canonicalName()));
    }
}
