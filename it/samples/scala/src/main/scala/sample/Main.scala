package sample

case class Click(page: String, time: Long)

/** Fails unless the generated code reads 2024-03-05T10:15:30Z. */
object Main {
  def main(args: Array[String]): Unit = {
    val assigner = ClickTime.strategy().createTimestampAssigner(() => null)
    assert(assigner.extractTimestamp(Click("/home", 1709633730L), 0) == 1709633730000L)
  }
}
