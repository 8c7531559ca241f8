package conformance;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.NonNull;
import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.autoconfigure.context.LifecycleAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.CommonErrorHandler;
import org.springframework.kafka.listener.ConsumerAwareRecordRecoverer;
import org.springframework.kafka.listener.ContainerPausingBackOffHandler;
import org.springframework.kafka.listener.DeadLetterPublishingRecoverer;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.ListenerContainerPauseService;
import org.springframework.kafka.support.Acknowledgment;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.util.backoff.FixedBackOff;

/** A Spring Boot application with one listener. Spring Boot builds its consumers and containers. */
final class SpringApp {
    /** What the keys of Kafka's own settings begin with. */
    static final String CONSUMER = "spring.kafka.consumer.properties.";

    private final List<App> members;
    private final java.util.function.Consumer<String> end;
    private final SpringWatch watch;
    private final AtomicBoolean stopping = new AtomicBoolean();
    private ConfigurableApplicationContext context;

    /** The end is called with "stopped", "failed", or "killed" if the application exits with work in hand. */
    SpringApp(List<App> members, java.util.function.Consumer<String> end) {
        this.members = members;
        this.end = end;
        watch = new SpringWatch(members, () -> end.accept("failed"));
    }

    /** Runs a whole application, with a record that fails, so that no class loads on the clock. */
    static void warmUp(Map<String, Object> config) throws InterruptedException {
        App member = new App("warm-up", null);
        member.behave(Settings.NONE.behaviour());
        member.work().throwOnce();
        Map<String, Object> properties = new HashMap<>(Map.of("app.retries", "9",
                "spring.kafka.bootstrap-servers", config.get("bootstrap.servers")));
        config.forEach((key, value) -> properties.put(CONSUMER + key, value));
        // The later starts are those that get quick.
        for (int round = 0; round < 3; round++) {
            CountDownLatch ended = new CountDownLatch(1);
            SpringApp application = new SpringApp(List.of(member), how -> ended.countDown());
            properties.put("spring.kafka.listener.auto-startup", round == 0);
            application.start(properties, List.of(Cluster.WARM_UP_TOPIC));
            if (round == 0) {
                application.watch.awaitRecord();
            }
            application.stop();
            ended.await();
        }
    }

    synchronized void start(Map<String, Object> given, List<String> topics) {
        Map<String, Object> properties = new HashMap<>(given);
        properties.put("app.topics", String.join(",", topics));
        for (String part : List.of("key", "value")) {
            properties.put("spring.kafka.consumer." + part + "-deserializer", ByteArrayDeserializer.class.getName());
            properties.put("spring.kafka.producer." + part + "-serializer", ByteArraySerializer.class.getName());
        }
        if (!"consumer".equals(given.get(CONSUMER + "group.protocol"))) {
            String first = members.get(0).name();
            properties.put(CONSUMER + "interceptor.classes", CommitReporter.class.getName());
            properties.put(CONSUMER + CommitReporter.MEMBER,
                    members.size() == 1 ? first : first.replaceFirst("0$", "*"));
        }
        context = new SpringApplicationBuilder(Beans.class).web(WebApplicationType.NONE).bannerMode(Banner.Mode.OFF)
                .logStartupInfo(false).registerShutdownHook(false).properties(properties).listeners(watch)
                .initializers(each -> each.getBeanFactory().registerSingleton("watch", watch)).run();
    }

    /** Does what SIGTERM does: it closes the context, and exits once that returns. */
    void stop() {
        if (!stopping.getAndSet(true)) {
            Thread thread = new Thread(this::close);
            // Otherwise the JVM could exit with the last container, before this has reported it.
            thread.setDaemon(false);
            thread.start();
        }
    }

    private synchronized void close() {
        context.close();
        end.accept(watch.allClosed() ? "stopped" : "killed");
    }

    @Configuration(proxyBeanMethods = false)
    @ImportAutoConfiguration({KafkaAutoConfiguration.class, LifecycleAutoConfiguration.class})
    static class Beans {
        @Bean
        @ConditionalOnProperty(name = "spring.kafka.listener.type", havingValue = "single", matchIfMissing = true)
        RecordListener recordListener(SpringWatch watch) {
            return new RecordListener(watch);
        }

        @Bean
        @ConditionalOnProperty(name = "spring.kafka.listener.type", havingValue = "batch")
        BatchListener batchListener(SpringWatch watch) {
            return new BatchListener(watch);
        }

        /** Without any of these settings there is no such bean, and the container has its own handler. */
        @Bean
        @ConditionalOnExpression("'${app.retries:}${app.back-off:}${app.dead-letter:}' != ''")
        CommonErrorHandler errorHandler(Environment settings, KafkaTemplate<?, ?> template, SpringWatch watch) {
            Duration pause = new Fields(Map.of("pause", settings.getProperty("app.back-off", "0")))
                    .duration("pause", "0");
            FixedBackOff backOff =
                    new FixedBackOff(pause.toMillis(), settings.getProperty("app.retries", Long.class, 9L));
            DeadLetterPublishingRecoverer publisher = new DeadLetterPublishingRecoverer(template);
            ConsumerAwareRecordRecoverer deadLetter = (record, consumer, exception) -> {
                publisher.accept(record, consumer, exception);
                watch.memberOf(consumer).report("dead-letter", SpringWatch.nameOf(record));
            };
            ThreadPoolTaskScheduler scheduler = new ThreadPoolTaskScheduler();
            scheduler.initialize();
            return new DefaultErrorHandler(
                    settings.getProperty("app.dead-letter", Boolean.class, false) ? deadLetter : null, backOff,
                    settings.getProperty("app.back-off-pauses", Boolean.class, false)
                            ? new ContainerPausingBackOffHandler(new ListenerContainerPauseService(null, scheduler))
                            : null);
        }
    }

    /** Outside the manual modes, Spring gives a parameter that is @NonNull an acknowledgment that does nothing. */
    record RecordListener(SpringWatch watch) {
        @KafkaListener(topics = "#{'${app.topics}'.split(',')}")
        void listen(ConsumerRecord<byte[], byte[]> record, Consumer<?, ?> consumer, @NonNull Acknowledgment ack)
                throws InterruptedException {
            watch.process(List.of(record), consumer, ack);
        }
    }

    record BatchListener(SpringWatch watch) {
        @KafkaListener(topics = "#{'${app.topics}'.split(',')}")
        void listen(List<ConsumerRecord<byte[], byte[]>> records, Consumer<?, ?> consumer,
                @NonNull Acknowledgment ack) throws InterruptedException {
            watch.process(records, consumer, ack);
        }
    }
}
