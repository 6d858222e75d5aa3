plugins {
    `java-library`
}

val tidemarkVersion: String by project

repositories {
    mavenLocal { content { includeGroup("dev.tidemark") } }
    mavenCentral()
}

dependencies {
    compileOnly("dev.tidemark:tidemark-runtime:$tidemarkVersion")
}
