package dev.tidemark.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * How the time of one class of records is read.
 *
 * @param name how messages name the time, such as {@code Reading.header.ts}
 * @param way the members that lead to the object that holds the time; none if the record does
 * @param lastStep the time's own name in that object
 */
public record Member(
        String name, TypeName recordType, List<Step> way, String lastStep, Access access, Conversion conversion) {

    public Member {
        way = List.copyOf(way);
    }

    public boolean mayThrow() {
        return access.mayThrow() || way.stream().anyMatch(step -> step.access().mayThrow());
    }

    public record Step(String name, Access access, TypeName type) {}
}
