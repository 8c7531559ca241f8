// A bare consumer on Sarama, for its log. It obeys some of ConsumerMain's lines.
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/IBM/sarama"
)

type handler struct{}

func (handler) Setup(sarama.ConsumerGroupSession) error   { return nil }
func (handler) Cleanup(sarama.ConsumerGroupSession) error { return nil }

func (handler) ConsumeClaim(session sarama.ConsumerGroupSession, claim sarama.ConsumerGroupClaim) error {
	for message := range claim.Messages() {
		session.MarkMessage(message, "")
	}
	return nil
}

func configOf(settings map[string]string) *sarama.Config {
	config := sarama.NewConfig()
	config.Version = sarama.V3_6_0_0
	config.ClientID = settings["client.id"]
	config.Consumer.Group.InstanceId = settings["group.instance.id"]
	config.Consumer.Offsets.Initial = sarama.OffsetOldest
	if strings.Contains(settings["partition.assignment.strategy"], "RoundRobin") {
		config.Consumer.Group.Rebalance.GroupStrategies = []sarama.BalanceStrategy{sarama.NewBalanceStrategyRoundRobin()}
	}
	for key, field := range map[string]*time.Duration{
		"session.timeout.ms":    &config.Consumer.Group.Session.Timeout,
		"heartbeat.interval.ms": &config.Consumer.Group.Heartbeat.Interval,
		"metadata.max.age.ms":   &config.Metadata.RefreshFrequency,
	} {
		if length, err := time.ParseDuration(settings[key] + "ms"); err == nil {
			*field = length
		}
	}
	return config
}

func run(ctx context.Context, settings map[string]string, topics []string) string {
	brokers := strings.Split(settings["bootstrap.servers"], ",")
	group, err := sarama.NewConsumerGroup(brokers, settings["group.id"], configOf(settings))
	for err == nil && ctx.Err() == nil {
		err = group.Consume(ctx, topics, handler{})
	}
	if err == nil {
		err = group.Close()
	}
	if err != nil {
		log.Println("Giving up:", err)
		return "failed"
	}
	return "stopped"
}

func main() {
	sarama.Logger = log.New(os.Stdout, "[sarama] ", log.LstdFlags)
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	settings := map[string]string{}
	var topics []string
	fmt.Println("@ready")
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch words := strings.Fields(lines.Text()); words[0] {
		case "subscribe":
			topics = strings.Split(words[1], ",")
		case "config":
			key, value, _ := strings.Cut(words[2], "=")
			settings[key] = value
		case "start":
			go func() {
				fmt.Println("#ended", run(ctx, settings, topics))
				os.Exit(0)
			}()
		case "stop":
			stop()
		}
	}
}
