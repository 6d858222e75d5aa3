plugins {
    application
}

repositories {
    mavenLocal { content { includeGroup("dev.tidemark") } }
    mavenCentral()
}

dependencies {
    implementation("dev.tidemark:tidemark-runtime:0.1.0")
    annotationProcessor("dev.tidemark:tidemark-processor:0.1.0")
    implementation("org.apache.flink:flink-streaming-java:1.20.5")
}

application {
    mainClass = "sample.Main"
}
