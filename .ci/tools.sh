# Finds the other compilers, build tools and Flinks that tests run, and installs missing ones from conda-forge.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/tidemark

# Installs one package without its dependencies: Gradle's is a JDK, which we have and not every platform is offered.
install_tool() {
  local name=$1 spec=$2 package
  if ! command -v micromamba >/dev/null; then
    echo "Install $name, or micromamba so that this script can." >&2
    return 1
  fi
  package=$(micromamba search --json -c conda-forge "$spec" | grep -o -m 1 'https[^"]*\.conda') || {
    echo "conda-forge has no $spec for this platform. Install $name." >&2
    return 1
  }
  micromamba create --quiet --yes --prefix "$tools/$name" "$package" >&2
}

find_jdk25() {
  local home
  for home in "${JDK25_HOME:-}" /usr/lib/jvm/*25* "$tools/jdk25/lib/jvm"; do
    if [[ -n $home && -x $home/bin/javac ]]; then
      echo "$home"
      return
    fi
  done
  install_tool jdk25 'openjdk=25' && echo "$tools/jdk25/lib/jvm"
}

find_gradle() {
  command -v gradle && return
  [[ -x $tools/gradle/bin/gradle ]] || install_tool gradle 'gradle=9.3.1=h707e725_0' || return
  echo "$tools/gradle/bin/gradle"
}

# Prints the folder that has a Flink's own lib and opt folders for each release that the SQL client is tested on.
find_flinks() {
  local version
  for version in 1.20.1 2.2.0; do
    [[ -d $tools/flink-$version/conda-meta ]] || install_tool "flink-$version" "apache-flink-libraries=$version" || return
  done
  echo "$tools"
}
