package conformance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.Assignment;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.GroupSubscription;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.Subscription;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.StickyAssignor;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;

/** One random group with a past, and what the two sticky assignors make of it. */
final class StickyVector {
    /** It was given {@code owned} in generation {@code assignedIn}, and now joins from {@code generation}. */
    private record Member(String id, List<String> topics, List<TopicPartition> owned, int assignedIn, int generation) {
    }

    private static final int NEWEST = 5;
    private static final int NO_GENERATION = -1;

    private final Random random;
    private final Map<String, Integer> topics;
    private final List<PartitionInfo> partitions = new ArrayList<>();
    private final List<Member> members = new ArrayList<>();

    StickyVector(Random random, Map<String, Integer> topics, List<String> ids) {
        this.random = random;
        this.topics = topics;
        topics.forEach((topic, count) -> IntStream.range(0, count).forEach(
                partition -> partitions.add(new PartitionInfo(topic, partition, null, new Node[0], new Node[0]))));
        boolean sameTopics = random.nextInt(3) == 0;
        boolean troubled = random.nextBoolean();
        ids.forEach(id -> members.add(member(id, sameTopics, troubled)));
        // A second and a third deal make rival claims.
        for (int deals = troubled ? 1 + random.nextInt(3) : 1; deals > 0; deals--) {
            deal(random.nextInt(5) / 3.0);
        }
    }

    Entry entry() {
        return Entry.of("topics", topics, "members", members.stream().map(member -> Entry.of(
                "id", member.id(), "instance", null, "topics", member.topics(),
                "owned", Vectors.byTopic(member.owned()),
                "assigned_in", member.assignedIn(), "generation", member.generation())).toList())
                .and(answer(StickyAssignor::new)).and(answer(CooperativeStickyAssignor::new));
    }

    private Member member(String id, boolean sameTopics, boolean troubled) {
        List<String> subscribed = new ArrayList<>(topics.keySet());
        subscribed.removeIf(topic -> !sameTopics && random.nextInt(5) < 2);
        if (subscribed.isEmpty() || !sameTopics && random.nextInt(12) == 0) {
            subscribed.add("missing");
        }
        int assignedIn = random.nextInt(5) == 0 ? NO_GENERATION : NEWEST - (troubled ? random.nextInt(3) : 0);
        // Besides the usual case, it may have been evicted, or have joined once more and missed the assignment.
        int generation = switch (troubled ? random.nextInt(6) : 2) {
            case 0 -> NO_GENERATION;
            case 1 -> NEWEST;
            default -> assignedIn;
        };
        return new Member(id, subscribed, new ArrayList<>(), assignedIn, generation);
    }

    /** Gives a share of the partitions to the first few members, so that loads are often far from even. */
    private void deal(double share) {
        int owners = 1 + random.nextInt(members.size());
        // Members may claim topics that they have dropped since.
        boolean dropped = random.nextInt(3) == 0;
        for (PartitionInfo info : partitions) {
            Member member = members.get(random.nextInt(owners));
            TopicPartition partition = new TopicPartition(info.topic(), info.partition());
            if (random.nextDouble() < share && member.assignedIn() != NO_GENERATION
                    && (dropped || member.topics().contains(info.topic())) && !member.owned().contains(partition)) {
                member.owned().add(partition);
            }
        }
    }

    private Entry answer(Supplier<ConsumerPartitionAssignor> assignors) {
        Map<String, Subscription> subscriptions = new HashMap<>();
        members.forEach(member -> subscriptions.put(member.id(), subscription(member, assignors.get())));
        var cluster = new org.apache.kafka.common.Cluster("", List.of(), partitions, Set.of(), Set.of());
        ConsumerPartitionAssignor leader = assignors.get();
        Map<String, Assignment> plan;
        try {
            plan = leader.assign(cluster, new GroupSubscription(subscriptions)).groupAssignment();
        } catch (NullPointerException e) {
            // Kafka fails on some stale claims to a dropped topic, and that is its answer.
            return Entry.of(leader.name(), e.getClass().getSimpleName());
        }
        return Entry.of(leader.name(),
                members.stream().map(member -> Vectors.byTopic(plan.get(member.id()).partitions())).toList());
    }

    /** The member's own assignor writes the user data, as in a consumer. */
    @SuppressWarnings("removal") // Only a live consumer offers another way to a ConsumerGroupMetadata.
    private static Subscription subscription(Member member, ConsumerPartitionAssignor own) {
        if (member.assignedIn() != NO_GENERATION) {
            own.onAssignment(new Assignment(member.owned()),
                    new ConsumerGroupMetadata("g", member.assignedIn(), member.id(), Optional.empty()));
        }
        List<TopicPartition> held = own instanceof CooperativeStickyAssignor ? member.owned() : List.of();
        return new Subscription(member.topics(), own.subscriptionUserData(Set.copyOf(member.topics())), held,
                member.generation(), Optional.empty());
    }
}
