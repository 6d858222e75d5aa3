package dev.tidemark.processor.read;

/** The one error of a bad declaration, with the place where its caret belongs. */
public final class Rejection extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Site site;
    private final String attribute;

    Rejection(String message, Site site, String attribute) {
        super(message, null, false, false);
        this.site = site;
        this.attribute = attribute;
    }

    /** The same for the same fault, by whichever way it was found. */
    public String id() {
        return site.id() + getMessage();
    }

    public Site site() {
        return site;
    }

    /** The caret belongs on its value, or on the member if it was not written. */
    public String attribute() {
        return attribute;
    }

    public String messageWithPlace() {
        String which = site.isRepeated() ? "@EventTime number " + (site.index() + 1) + " of " : "";
        return getMessage() + " (In " + which + site.displayName() + ")";
    }

    /** Puts a fault of an annotation that {@code user} borrows at {@code user}, since a class in a jar has no position. */
    Rejection seenFrom(Site user) {
        return site.equals(user) ? this : user.reject(messageWithPlace());
    }
}
