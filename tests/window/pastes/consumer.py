from confluent_kafka import Consumer

consumer = Consumer({
    'bootstrap.servers': 'kafka:9092',
    'group.id': 'thumbnails',
    'auto.offset.reset': 'earliest',
})
consumer.subscribe(['images'])
while True:
    message = consumer.poll(1.0)
    if message is not None:
        print(message.value())
