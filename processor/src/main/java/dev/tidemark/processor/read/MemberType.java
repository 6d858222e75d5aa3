package dev.tidemark.processor.read;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The types that can hold a time, grouped by the attributes that apply to them. */
enum MemberType {
    NUMBER("long", "java.lang.Long", "double", "java.lang.Double"),
    SMALL_NUMBER("int", "java.lang.Integer"),
    TEXT("java.lang.String", "java.lang.CharSequence"),
    ABSOLUTE(
            "java.time.Instant",
            "java.time.OffsetDateTime",
            "java.time.ZonedDateTime",
            "java.util.Date",
            "java.sql.Timestamp"),
    LOCAL_DATE_TIME("java.time.LocalDateTime"),
    LOCAL_DATE("java.time.LocalDate"),
    PROTOBUF("com.google.protobuf.Timestamp");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    MemberType(String... names) {
        this.names = List.of(names);
    }

    static MemberType of(Site site, Elements elements, Types types) throws Rejection {
        TypeMirror type = declaredBy(site);
        String name = nameOf(type.getKind() == TypeKind.TYPEVAR ? types.erasure(type) : type);
        if (type.getKind() == TypeKind.ERROR) {
            throw site.reject(Problem.UNRESOLVED, name);
        }
        for (MemberType candidate : values()) {
            if (candidate.names.contains(name)) {
                return candidate;
            }
        }
        if (name.equals("float") || name.equals("java.lang.Float")) {
            throw site.reject(Problem.FLOAT);
        }
        if ((type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR)
                && types.isSubtype(
                        type,
                        elements.getTypeElement(CharSequence.class.getName()).asType())) {
            return TEXT;
        }
        throw site.reject(Problem.UNSUPPORTED_TYPE, type, supported());
    }

    static TypeMirror declaredBy(Site site) {
        return site.member() instanceof ExecutableElement method
                ? method.getReturnType()
                : site.member().asType();
    }

    /** Not {@code toString()}, which would include annotations such as {@code @Nullable}. */
    static String nameOf(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.ERROR
                ? ((TypeElement) ((DeclaredType) type).asElement())
                        .getQualifiedName()
                        .toString()
                : type.getKind().name().toLowerCase(Locale.ROOT);
    }

    private static String supported() {
        return Arrays.stream(values())
                .flatMap(type -> type.names.stream())
                .map(name -> name.replaceFirst("^java\\.(lang|time)\\.", ""))
                .collect(joining(", "));
    }
}
