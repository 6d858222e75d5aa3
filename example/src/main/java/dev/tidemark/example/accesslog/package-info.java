/** Requests and errors per minute, from a web server's log, whose time is text. */
@NullMarked
package dev.tidemark.example.accesslog;

import org.jspecify.annotations.NullMarked;
