"""Watches groups on a real broker with TLS, SASL and ACLs. Arguments: the program, and tst_window."""
import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from pathlib import Path

from confluent_kafka import Consumer, Producer
from confluent_kafka.admin import (AclBinding, AclOperation, AclPermissionType, AdminClient, NewTopic,
                                   ResourcePatternType, ResourceType, ScramCredentialInfo, ScramMechanism,
                                   UserScramCredentialUpsertion)

PROGRAM, WINDOW_TESTS = sys.argv[1:3]
SECRET = "hush-hush"
RATE = 50
LISTENERS = {"PLAIN": "PLAINTEXT", "TLS": "SSL", "MUTUAL": "SSL", "SASL": "SASL_SSL",
             "CONTROLLER": "PLAINTEXT"}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Broker:
    """One node on loopback. Anonymous users may do all; bob may describe groups, and eve nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ports = {name: free_port() for name in [*LISTENERS, "CLOSED"]}
        self.make_stores()
        (folder / "server.properties").write_text(self.config())
        self.start()

    def address(self, listener: str) -> str:
        return f"127.0.0.1:{self.ports[listener]}"

    def keytool(self, words: str) -> None:
        subprocess.run(["keytool", *words.split(), "-storepass", SECRET, "-noprompt"], cwd=self.folder,
                       check=True, capture_output=True)

    def make_stores(self) -> None:
        for name in ("broker", "client"):
            self.keytool(f"-genkeypair -keyalg RSA -alias {name} -dname CN={name} -ext san=ip:127.0.0.1 "
                         f"-keystore {name}.p12")
            self.keytool(f"-exportcert -rfc -alias {name} -keystore {name}.p12 -file {name}.pem")
        for kind in ("jks", "pkcs12"):
            self.keytool(f"-importcert -file broker.pem -storetype {kind} -keystore trust.{kind}")

    def config(self) -> str:
        return f"""
            node.id=1
            process.roles=broker,controller
            listeners={",".join(f"{name}://{self.address(name)}" for name in LISTENERS)}
            listener.security.protocol.map={",".join(map(":".join, LISTENERS.items()))}
            inter.broker.listener.name=PLAIN
            controller.listener.names=CONTROLLER
            controller.quorum.voters=1@{self.address("CONTROLLER")}
            log.dirs={self.folder}/data
            offsets.topic.replication.factor=1
            offsets.topic.num.partitions=1
            group.initial.rebalance.delay.ms=0
            ssl.keystore.location={self.folder}/broker.p12
            ssl.keystore.password={SECRET}
            ssl.truststore.type=PEM
            ssl.truststore.location={self.folder}/client.pem
            listener.name.mutual.ssl.client.auth=required
            sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-512
            listener.name.sasl.plain.sasl.jaas.config=\
                org.apache.kafka.common.security.plain.PlainLoginModule \
                required user_alice="{SECRET}" user_bob="{SECRET}" user_eve="{SECRET}";
            listener.name.sasl.scram-sha-512.sasl.jaas.config=\
                org.apache.kafka.common.security.scram.ScramLoginModule required;
            authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
            super.users=User:ANONYMOUS;User:CN=client
        """

    def start(self) -> None:
        with open(self.folder / "broker.log", "a") as log:
            self.process = subprocess.Popen(
                ["java", "-Xmx512m", "-Djava.net.preferIPv4Stack=true", "conformance.BrokerMain",
                 str(self.folder / "server.properties"), "AAAAAAAAAAAAAAAAAAAAAg"],
                stdin=subprocess.PIPE, stdout=log, stderr=log)

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()


class Live(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.broker = Broker(cls.folder)
        cls.addClassCleanup(cls.broker.kill)
        cls.client = {"bootstrap.servers": cls.broker.address("PLAIN"), "log_level": 0}
        cls.admin = AdminClient(cls.client)
        cls.admin.create_topics([NewTopic("orders", 4)], request_timeout=90)["orders"].result()
        acls = [AclBinding(kind, "*", ResourcePatternType.LITERAL, f"User:{user}", "*",
                           AclOperation.DESCRIBE, AclPermissionType.ALLOW)
                for user, kind in [("alice", ResourceType.GROUP), ("alice", ResourceType.TOPIC),
                                   ("bob", ResourceType.GROUP)]]
        scram = UserScramCredentialUpsertion(
            "alice", ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096), SECRET.encode())
        for answer in [*cls.admin.create_acls(acls).values(),
                       *cls.admin.alter_user_scram_credentials([scram]).values()]:
            answer.result()
        cls.stops = {}
        cls.repeat("producer", cls.produce)
        cls.join("billing", "a")
        cls.join("billing", "b", {"group.instance.id": "b-1"})
        cls.join("modern", "m", {"group.protocol": "consumer"})
        cls.join("doomed", "d")
        time.sleep(12)

    @classmethod
    def repeat(cls, name: str, work: Callable[[threading.Event], None]) -> None:
        stop = threading.Event()
        thread = threading.Thread(target=work, args=[stop])
        thread.start()
        cls.stops[name] = lambda: (stop.set(), thread.join())
        cls.addClassCleanup(cls.stops[name])

    @classmethod
    def produce(cls, stop: threading.Event) -> None:
        producer, start, count = Producer(cls.client), time.monotonic(), 0
        while not stop.wait(max(0, start + count / RATE - time.monotonic())):
            producer.produce("orders", b"x", partition=count % 4)
            count += 1
        producer.flush(5)

    @classmethod
    def join(cls, group: str, name: str, more: dict | None = None) -> None:
        def consume(stop: threading.Event) -> None:
            consumer = Consumer({**cls.client, "group.id": group, "client.id": name,
                                 "auto.commit.interval.ms": 200, **(more or {})})
            consumer.subscribe(["orders"])
            while not stop.is_set():
                consumer.poll(0.1)
            consumer.close()
        cls.repeat(name, consume)

    def lab(self, listener: str, group: str, config: str = "", *more: str) -> subprocess.CompletedProcess:
        file = self.folder / "client.properties"
        file.write_text(config.replace("; ", "\n").replace("$", f"{self.folder}/"))
        result = subprocess.run(
            [PROGRAM, "import", "--bootstrap-server", self.broker.address(listener), "--group", group,
             "--command-config", str(file), *(more or ["--apart", "0", "--json"])],
            capture_output=True, text=True, timeout=60)
        self.assertNotIn("hush", result.stdout + result.stderr)
        return result

    @staticmethod
    def login(user: str, password: str = SECRET, mechanism: str = "PLAIN") -> str:
        return ("security.protocol=SASL_SSL; ssl.truststore.location=$trust.jks; "
                f"sasl.mechanism={mechanism}; "
                f'sasl.jaas.config=a.LoginModule required username="{user}" password="{password}";')

    def test_reads_members_owners_and_offsets(self) -> None:
        group = json.loads(self.lab("PLAIN", "billing").stdout)["groups"][0]
        self.assertEqual((group["state"], group["assignor"]), ("Stable", "range"))
        self.assertEqual([(each["client_id"], each["instance_id"]) for each in group["members"]],
                         [("a", None), ("b", "b-1")])
        self.assertEqual(sorted(each["member"][0] for each in group["partitions"]), list("aabb"))
        for each in group["partitions"]:
            self.assertTrue(0 < each["committed"] <= each["log_end"] < each["committed"] + RATE, each)

    def test_tries_each_address_of_a_name(self) -> None:
        result = self.lab("CLOSED", "billing", "", "--apart", "0",
                          "--bootstrap-server", f"localhost:{self.broker.ports['PLAIN']}")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_measures_the_rate_under_kip848(self) -> None:
        result = self.lab("PLAIN", "modern", "", "--apart", "4s")
        self.assertIn("group.protocol: consumer", result.stdout)
        self.assertAlmostEqual(float(result.stderr.split("orders grew by ")[1].split()[0]), RATE, delta=3)

    def test_connects_in_every_way(self) -> None:
        tls = "security.protocol=SSL; ssl.truststore.location="
        pem = " ".join((self.folder / "broker.pem").read_text().split())
        for listener, config in [
                ("TLS", tls + "$trust.jks"),
                ("TLS", tls + f"$trust.pkcs12; ssl.truststore.password={SECRET}"),
                ("TLS", tls + "$broker.pem; ssl.truststore.type=PEM"),
                ("TLS", f"security.protocol=ssl; ssl.truststore.certificates={pem}"),
                ("MUTUAL", tls + "$trust.jks; ssl.keystore.location=$client.p12; "
                 f"ssl.keystore.password={SECRET}"),
                ("SASL", self.login("alice")),
                ("SASL", self.login("alice", mechanism="SCRAM-SHA-512"))]:
            with self.subTest(config):
                result = self.lab(listener, "billing", config)
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertEqual(len(json.loads(result.stdout)["groups"][0]["partitions"]), 4)

    def test_says_what_is_wrong(self) -> None:
        tls = "security.protocol=SSL; ssl.truststore.location="
        for listener, group, config, message in [
                ("CLOSED", "billing", "", "No broker answers at"),
                ("PLAIN", "nobody", "", "The cluster has no consumer group nobody"),
                ("TLS", "billing", "", "It may want TLS or SASL"),
                ("PLAIN", "billing", tls + "$trust.jks", "Check that this port uses TLS"),
                ("TLS", "billing", tls + "$client.pem", "certificate is not trusted"),
                ("TLS", "billing", tls + "$trust.pkcs12; ssl.truststore.password=hush",
                 "ssl.truststore.password"),
                ("MUTUAL", "billing", tls + "$trust.jks", "a certificate from you"),
                ("SASL", "billing", tls + "$trust.jks", "SASL"),
                ("SASL", "billing", self.login("alice", "hush"), "refused the login"),
                ("SASL", "billing", self.login("alice", "hush", "SCRAM-SHA-512"), "refused the login"),
                ("SASL", "billing", self.login("eve"), "You may not look at the group billing"),
                ("SASL", "billing", self.login("bob"), "You may not look at the group's topics")]:
            with self.subTest(message, listener=listener):
                result = self.lab(listener, group, config)
                self.assertEqual(result.returncode, 2)
                self.assertIn(message, result.stderr)

    def test_the_window_follows_what_happens(self) -> None:
        """tst_live.qml asks for each thing to happen by printing its name."""
        here = Path(__file__).resolve().parent
        case = self.folder / "tst_live.qml"
        case.write_text((here / "tst_live.qml").read_text().replace("SERVER", self.broker.address("PLAIN"))
                        .replace("../../window", (here.parents[1] / "window").as_uri()))
        acts = {"join": lambda: self.join("doomed", "e"),
                "kill": self.broker.kill,
                "start": self.broker.start,
                "leave": lambda: [self.stops[name]() for name in "de"],
                "delete": lambda: self.admin.delete_consumer_groups(["doomed"])["doomed"].result()}
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
        with subprocess.Popen([WINDOW_TESTS, "-input", str(case)], env=environment, text=True,
                              stdout=subprocess.PIPE) as window:
            for line in window.stdout:
                print(line, end="")
                acts.get(line.split("please ")[-1].strip(), lambda: None)()
        self.assertEqual(window.returncode, 0)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[3:])
