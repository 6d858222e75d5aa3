/** Jobs to run and copy, one to a package. They use Tidemark's public API alone. */
@NullMarked
package dev.tidemark.example;

import org.jspecify.annotations.NullMarked;
