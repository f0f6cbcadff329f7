#!/bin/bash
# Uses the built jar as a user does: outside the checkout, with only JNA beside it.
# Usage: test-jar.sh JAR JNA_JAR
set -euo pipefail
repository=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$1" "$work/libchess.jar"
cp "$2" "$work/jna.jar"
cd "$work"
export LC_ALL=C

# Each block in the manual is a program, or the output of the program before it.
awk '
    /^```java$/ { file = ++count ".java"; next }
    /^```text$/ { file = count ".expected"; next }
    /^```$/ && file { file = ""; next }
    /^```/ { print "untested block at line " NR; exit 1 }
    file { print > file }
' "$repository/docs/java.md"
sh "$repository/tests/block.sh" java "$repository/README.md" >0.java
echo "White has won." >0.expected

# Another project's libchess, wherever JNA and the system would look first.
mkdir decoy
echo 'const char *chess_version(void) { return "0.0.0"; }' |
    cc -shared -fPIC -x c - -o decoy/libchess.so
export LD_LIBRARY_PATH=$work/decoy

for program in [0-9]*.java; do
    java -Djna.library.path=decoy -cp libchess.jar:jna.jar "$program" |
        diff "${program%.java}.expected" -
done
echo "the manual's programs print what it says"

cat >Killed.java <<'END'
public class Killed {
    public static void main(String[] args) throws Exception {
        System.out.println(new org.libchess.Game().legalMoves().size());
        new ProcessBuilder("sh", "-c", "kill -KILL " + ProcessHandle.current().pid()).start();
        Thread.sleep(60_000);
    }
}
END
mkdir unpacked
[ "$(java -Djna.tmpdir=unpacked -cp libchess.jar:jna.jar Killed.java)" = 20 ]
if find unpacked -type f | grep .; then exit 1; fi
echo "a JVM that is killed leaves no copy of the library"

resource=$(jar tf libchess.jar | grep "^linux-$(uname -m | tr _ -)/libchess.so$")
install -D decoy/libchess.so "shadow/$resource"
if java -cp shadow:libchess.jar:jna.jar 1.java 2>refusal; then exit 1; fi
grep -F 'found a native library of version 0.0.0' refusal
# A library that is a file on the class path is loaded where it is, and is no copy to delete.
[ -f "shadow/$resource" ]
