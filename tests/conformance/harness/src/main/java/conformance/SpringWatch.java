package conformance;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.springframework.boot.kafka.autoconfigure.DefaultKafkaConsumerFactoryCustomizer;
import org.springframework.context.ApplicationListener;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.event.ConsumerStoppedEvent;
import org.springframework.kafka.listener.ConsumerAwareRebalanceListener;
import org.springframework.kafka.support.Acknowledgment;

/** Does a Spring listener's work, and reports what Spring's container does with its consumers. */
final class SpringWatch implements ConsumerAwareRebalanceListener, DefaultKafkaConsumerFactoryCustomizer,
        ApplicationListener<ConsumerStoppedEvent> {
    private final List<App> members;
    private final Runnable fail;
    private final Map<Object, App> byConsumer = Collections.synchronizedMap(new IdentityHashMap<>());
    private final AtomicInteger closed = new AtomicInteger();
    private final CountDownLatch firstRecord = new CountDownLatch(1);
    /** Spring follows onPartitionsLost with the callbacks for revoked partitions. */
    private final ThreadLocal<Boolean> justLost = ThreadLocal.withInitial(() -> false);
    /** It goes on from record to record, so that late wake-ups do not add up. */
    private final ThreadLocal<Work.Shift> shift = new ThreadLocal<>();

    SpringWatch(List<App> members, Runnable fail) {
        this.members = members;
        this.fail = fail;
    }

    static String nameOf(ConsumerRecord<?, ?> record) {
        return record.topic() + "-" + record.partition() + " " + record.offset();
    }

    App memberOf(Consumer<?, ?> consumer) {
        return byConsumer.get(consumer);
    }

    boolean allClosed() {
        return closed.get() == byConsumer.size();
    }

    void awaitRecord() throws InterruptedException {
        if (!firstRecord.await(1, TimeUnit.MINUTES)) {
            throw new IllegalStateException("the listener has processed no record");
        }
    }

    void process(List<ConsumerRecord<byte[], byte[]>> records, Consumer<?, ?> consumer, Acknowledgment ack)
            throws InterruptedException {
        App member = memberOf(consumer);
        if (shift.get() == null) {
            shift.set(member.work().new Shift(true));
        }
        for (ConsumerRecord<byte[], byte[]> record : records) {
            if (!shift.get().process(nameOf(record), member.processing())) {
                RuntimeException failure = new RuntimeException("this record throws");
                member.reportException(failure);
                throw failure;
            }
            member.report("processed", nameOf(record));
        }
        firstRecord.countDown();
        ack.acknowledge();
    }

    @Override
    public void customize(DefaultKafkaConsumerFactory<?, ?> factory) {
        watch(factory);
    }

    @SuppressWarnings("unchecked")
    private <K, V> void watch(DefaultKafkaConsumerFactory<K, V> factory) {
        factory.addPostProcessor(consumer -> {
            // Spring makes its threads' consumers in order.
            App member = members.get(byConsumer.size());
            Object proxy = Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Consumer.class},
                    (self, method, arguments) -> call(member, consumer, method, arguments));
            byConsumer.put(proxy, member);
            return (Consumer<K, V>) proxy;
        });
    }

    private Object call(App member, Consumer<?, ?> consumer, Method method, Object[] arguments) throws Throwable {
        boolean blocks = List.of("poll", "commitSync").contains(method.getName());
        try {
            Object result = method.invoke(consumer, arguments);
            if (result instanceof ConsumerRecords<?, ?> batch) {
                member.reportHanded(batch);
            }
            closed.addAndGet("close".equals(method.getName()) ? 1 : 0);
            return result;
        } catch (InvocationTargetException e) {
            if (blocks && !(e.getCause() instanceof WakeupException)) {
                member.reportException(e.getCause());
            }
            throw e.getCause();
        } finally {
            if (blocks) {
                shift.remove();
            }
        }
    }

    @Override
    public void onApplicationEvent(ConsumerStoppedEvent event) {
        if (event.getReason() != ConsumerStoppedEvent.Reason.NORMAL) {
            fail.run();
        }
    }

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        memberOf(consumer).report("assigned", App.names(partitions));
    }

    @Override
    public void onPartitionsRevokedBeforeCommit(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        if (!justLost.get()) {
            memberOf(consumer).report("revoked", App.names(partitions));
        }
        justLost.set(false);
    }

    @Override
    public void onPartitionsLost(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        memberOf(consumer).report("lost", App.names(partitions));
        justLost.set(true);
    }
}
