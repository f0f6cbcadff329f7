package org.libchess;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.io.File;
import java.io.IOException;

/** Loads the native library from the jar. */
final class BundledLibrary {
    private static final String NAME = System.mapLibraryName("chess");

    private BundledLibrary() {}

    static NativeLibrary load(String version) {
        NativeLibrary library = open();
        String found = Utf8.decode(library.getFunction("chess_version").invokePointer(null));
        if (!found.equals(version)) {
            throw new UnsatisfiedLinkError(
                    "libchess " + version + " found a native library of version " + found);
        }
        return library;
    }

    private static NativeLibrary open() {
        File file = extract();
        try {
            // Given only a name, JNA would prefer another project's libchess on the system's path.
            return NativeLibrary.getInstance(file.getAbsolutePath());
        } finally {
            // A file on the class path keeps its name: JNA has made no copy of it.
            if (!file.getName().equals(NAME)) {
                discard(file);
            }
        }
    }

    /** Deletes the copy now, since a JVM that is killed deletes nothing. */
    private static void discard(File copy) {
        if (copy.delete()) {
            return;
        }
        // Windows keeps a loaded library. JNA deletes one with this marker when it next starts.
        try {
            new File(copy.getPath() + ".x").createNewFile();
        } catch (IOException ignored) {
            // The library works all the same.
        }
    }

    private static File extract() {
        String resource = "/" + Platform.RESOURCE_PREFIX + "/" + NAME;
        try {
            return Native.extractFromResourcePath(resource, BundledLibrary.class.getClassLoader());
        } catch (IOException cause) {
            Error error = new UnsatisfiedLinkError("libchess cannot unpack " + resource);
            error.initCause(cause);
            throw error;
        }
    }
}
