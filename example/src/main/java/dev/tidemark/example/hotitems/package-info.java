/** The most viewed items of each minute, from generated events whose time is a number. */
@NullMarked
package dev.tidemark.example.hotitems;

import org.jspecify.annotations.NullMarked;
