package dev.tidemark.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Names the type of the variable that holds a step of a path. Generated code has no {@code var}, and cannot name the
 * user's type variables, so it takes their bounds.
 */
final class LocalType {
    private static final TypeName ANY = WildcardTypeName.subtypeOf(Object.class);

    private final Scope scope;
    private final Set<TypeElement> mentioned;

    /** It adds the classes that it names to {@code mentioned}. */
    LocalType(Scope scope, Set<TypeElement> mentioned) {
        this.scope = scope;
        this.mentioned = mentioned;
    }

    /** Each step can unwrap one level of type arguments, so those deeper than {@code stepsLeft} do not matter. */
    TypeName nameOf(DeclaredType type, int stepsLeft) {
        TypeElement element = Scope.elementOf(type);
        Scope.withOuter(element).forEach(mentioned::add);
        List<? extends TypeMirror> given = type.getTypeArguments();
        List<TypeName> arguments = new ArrayList<>();
        for (int i = 0; i < element.getTypeParameters().size(); i++) {
            arguments.add(given.isEmpty() || stepsLeft == 0 ? ANY : argument(given.get(i), stepsLeft));
        }
        if (type.getEnclosingType().getKind() == TypeKind.DECLARED
                && nameOf((DeclaredType) type.getEnclosingType(), stepsLeft) instanceof ParameterizedTypeName outer) {
            return outer.nestedClass(element.getSimpleName().toString(), arguments);
        }
        ClassName name = ClassName.get(element);
        return arguments.isEmpty() ? name : ParameterizedTypeName.get(name, arguments.toArray(TypeName[]::new));
    }

    private TypeName argument(TypeMirror type, int stepsLeft) {
        List<DeclaredType> bounds = Scope.classesOf(type);
        if (bounds.isEmpty() || !scope.canName(Scope.elementOf(bounds.get(0)))) {
            return ANY;
        }
        TypeName bound = nameOf(bounds.get(0), stepsLeft - 1);
        return type.getKind() == TypeKind.DECLARED && bound instanceof ClassName
                ? bound
                : WildcardTypeName.subtypeOf(bound);
    }
}
