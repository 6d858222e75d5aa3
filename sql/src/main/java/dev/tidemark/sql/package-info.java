/** The module behind {@code LOAD MODULE tidemark}. It only hands out what the packages below it have. */
package dev.tidemark.sql;
