import QtQuick
import RebalanceLab

Dialog {
    objectName: "about"
    title: "Rebalance Lab " + Application.version

    DialogText {
        text: qsTr("A simulation of Kafka's group coordinator and Java consumer, checked against recordings of Apache Kafka 4.4.0.")
    }
    DialogText {
        text: qsTr("It is free software under the GPL, version 3 or later, and is built with Qt and QCustomPlot.")
    }
}
