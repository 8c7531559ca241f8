// A bare consumer on KafkaJS, for its log. It obeys some of ConsumerMain's lines.
const {createInterface} = require("node:readline");
const {setTimeout: sleep} = require("node:timers/promises");
const {Kafka, PartitionAssigners} = require("kafkajs");

const config = {};
let topics = [];
let consumer;
let hung = false;

function end(how) {
    process.stdout.write(`#ended ${how}\n`, () => process.exit(0));
}

async function start() {
    // It has only one assignor, which takes on the name of the one that is asked for.
    const name = config["partition.assignment.strategy"] ?? "RoundRobinAssigner";
    const assigner = context => {
        const own = PartitionAssigners.roundRobin(context);
        return {...own, name, protocol: topic => ({...own.protocol(topic), name})};
    };
    consumer = new Kafka({clientId: config["client.id"], brokers: config["bootstrap.servers"].split(",")}).consumer({
        groupId: config["group.id"],
        sessionTimeout: Number(config["session.timeout.ms"] ?? 30000),
        heartbeatInterval: Number(config["heartbeat.interval.ms"] ?? 3000),
        metadataMaxAge: Number(config["metadata.max.age.ms"] ?? 300000),
        maxWaitTimeInMs: 500,
        partitionAssigners: [assigner],
    });
    await consumer.subscribe({topics, fromBeginning: config["auto.offset.reset"] === "earliest"});
    await consumer.run({
        eachMessage: async () => {
            while (hung)
                await sleep(20);
        },
    });
}

createInterface({input: process.stdin}).on("close", () => process.exit(1)).on("line", line => {
    const [command, first, second] = line.split(" ");
    if (command === "subscribe")
        topics = first.split(",");
    else if (command === "config")
        config[second.split("=")[0]] = second.split("=")[1];
    else if (command === "start")
        start().catch(() => end("failed"));
    else if (command === "stop")
        consumer.disconnect().then(() => end("stopped"));
    else
        hung = command === "hang";
});
console.log("@ready");
