package conformance;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A process that the harness started, spoken to in lines of text. */
final class Child {
    /** The line with which a child says that it is ready. */
    static final String READY = "@ready";

    private final Process process;
    private final PrintWriter input;
    private final Thread reader;
    private final CompletableFuture<Void> ready = new CompletableFuture<>();
    private volatile Consumer<String> listener;

    Child(List<String> command, Consumer<String> listener) throws IOException {
        this.listener = listener;
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        input = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true);
        reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    static List<String> java(Path folder, Class<?> main, List<String> arguments) {
        return java(folder, System.getProperty("java.class.path"), main, arguments);
    }

    static List<String> java(Path folder, String classPath, Class<?> main, List<String> arguments) {
        // Small and quick to start: a dozen of these share the machine, and none may disturb the timing.
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m", "-Xms48m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                "-Djava.net.preferIPv4Stack=true", "-Djava.io.tmpdir=" + folder, "-Dfile.encoding=UTF-8",
                "-cp", classPath, main.getName()));
        command.addAll(arguments);
        return command;
    }

    /** For the child's side: passes on each command, and ends the process once the harness is gone. */
    static void obey(Consumer<String> commands) {
        Thread thread = new Thread(() -> {
            try {
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                        .lines().forEach(commands);
            } catch (RuntimeException e) {
                e.printStackTrace();
            }
            Runtime.getRuntime().halt(1);
        });
        thread.setDaemon(true);
        thread.start();
    }

    void awaitReady() {
        ready.join();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void listen(Consumer<String> next) {
        listener = next;
    }

    void send(String line) {
        input.println(line);
    }

    void signal(String name) throws IOException, InterruptedException {
        new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor();
    }

    /** Sends SIGKILL, and returns once the last line that the process wrote has been passed on. */
    void kill() throws InterruptedException {
        // Process.destroyForcibly() would also close the pipe, with those lines still in it.
        process.toHandle().destroyForcibly();
        process.waitFor();
        reader.join();
    }

    private void read() {
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            output.lines().forEach(line -> {
                if (READY.equals(line)) {
                    ready.complete(null);
                } else {
                    listener.accept(line);
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            ready.completeExceptionally(new IllegalStateException("a process ended before it was ready"));
        }
    }
}
