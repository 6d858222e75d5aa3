plugins {
    application
}

val tidemarkVersion: String by project

repositories {
    mavenLocal { content { includeGroup("dev.tidemark") } }
    mavenCentral()
}

dependencies {
    implementation("dev.tidemark:tidemark-runtime:$tidemarkVersion")
    annotationProcessor("dev.tidemark:tidemark-processor:$tidemarkVersion")
    implementation("org.apache.flink:flink-streaming-java:1.20.5")
}

dependencies {
    implementation(project(":model"))
}

application {
    mainClass = "sample.CheckoutJob"
}
