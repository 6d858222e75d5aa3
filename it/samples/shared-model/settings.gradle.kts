rootProject.name = "shared-model"

include("model", "job")
