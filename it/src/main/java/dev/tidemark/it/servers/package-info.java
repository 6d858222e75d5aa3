/** Starts real servers on loopback, for the tests here and for the Kafka benchmark. */
@NullMarked
package dev.tidemark.it.servers;

import org.jspecify.annotations.NullMarked;
