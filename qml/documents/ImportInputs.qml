pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// What the user brings to an import, and what no paste can tell.
Page {
    id: root

    required property Importer importer

    // No layout: within the page's own, Qt 6.4 leaves it where it was when rows are added above it.
    component Question: Item {
        id: question

        required property string label
        required property string answer
        required property string placeholder

        signal answered(string text)

        Layout.fillWidth: true
        implicitHeight: Math.max(words.height, field.height)

        Paragraph {
            id: words

            anchors.verticalCenter: parent.verticalCenter
            text: question.label
            width: field.x - Theme.gap
        }
        Field {
            id: field

            Accessible.name: question.label
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            implicitWidth: 86 * Theme.growth
            objectName: question.objectName + "/field"
            placeholderText: question.placeholder
            text: question.answer

            validator: RegularExpressionValidator {
                regularExpression: /[\d.,_]{0,12} ?[a-z]{0,3}/
            }

            // Pasting here adds an input too, and never puts a config on screen.
            Keys.onPressed: event => {
                event.accepted = event.modifiers === (event.key === Qt.Key_V ? Qt.ControlModifier : event.key === Qt.Key_Insert ? Qt.ShiftModifier : -1);
                if (event.accepted)
                    root.importer.paste();
            }
            onTextEdited: question.answered(text)
        }
    }
    component Section: Heading {
        Layout.topMargin: 6
    }

    RowLayout {
        Button {
            Layout.fillWidth: true
            iconName: "paste"
            objectName: "import/paste"
            text: qsTr("Paste")
            tip: qsTr("Add what is on the clipboard (Ctrl+V)")

            onClicked: root.importer.paste()
        }
        Button {
            Layout.fillWidth: true
            iconName: "plus"
            objectName: "import/browse"
            text: qsTr("Add files…")

            onClicked: root.importer.browse()
        }
    }
    Button {
        Layout.fillWidth: true
        iconName: "undo"
        objectName: "import/resume"
        text: qsTr("Add the last import's inputs")
        visible: root.importer.resumable

        onClicked: root.importer.resume()
    }
    LayoutRepeater {
        model: root.importer.inputs

        ImportCard {
            Layout.fillWidth: true

            onRemoveRequested: root.importer.remove(index)
            onUpRequested: root.importer.moveUp(index)
        }
    }
    Section {
        text: qsTr("Active Spring profiles")
        visible: profiles.count > 0
    }
    LayoutRepeater {
        id: profiles

        model: root.importer.profiles.length

        CheckRow {
            required property int index

            Layout.fillWidth: true
            Layout.topMargin: -6
            objectName: "import/profile/" + text
            on: root.importer.profiles[index]?.active ?? false
            text: root.importer.profiles[index]?.name ?? ""

            onClicked: root.importer.toggleProfile(text)
        }
    }
    Section {
        text: qsTr("Rates")
    }
    Question {
        answer: root.importer.apart
        label: qsTr("Time between the pastes")
        objectName: "import/apart"
        placeholder: "?"
        visible: root.importer.measurable

        onAnswered: text => root.importer.apart = text
    }
    Question {
        answer: root.importer.rate
        label: qsTr("Records a second, per topic")
        objectName: "import/rate"
        placeholder: qsTr("auto")

        onAnswered: text => root.importer.rate = text
    }
    Question {
        answer: root.importer.processing
        label: qsTr("Time for one record")
        objectName: "import/processing"
        placeholder: qsTr("auto")

        onAnswered: text => root.importer.processing = text
    }
    Question {
        answer: root.importer.p99
        label: qsTr("Time for the slowest 1%")
        objectName: "import/p99"
        placeholder: qsTr("the same")

        onAnswered: text => root.importer.p99 = text
    }
    Question {
        answer: root.importer.pods
        label: qsTr("Pods or processes")
        objectName: "import/pods"
        placeholder: qsTr("auto")
        visible: root.importer.sizeless

        onAnswered: text => root.importer.pods = text
    }
    Question {
        answer: root.importer.partitions
        label: qsTr("Partitions")
        objectName: "import/partitions"
        placeholder: qsTr("auto")
        visible: root.importer.sizeless

        onAnswered: text => root.importer.partitions = text
    }
    RowLayout {
        visible: !root.importer.inSpring

        Paragraph {
            text: qsTr("Client")
        }
        Chooser {
            choices: [qsTr("auto"), "Java", "librdkafka"]
            current: root.importer.library
            objectName: "import/library"
            small: true
            tip: qsTr("confluent-kafka for Python, Go, .NET and JavaScript is built on librdkafka")

            onChosen: index => root.importer.library = index
        }
    }
    Remark {
        lineHeight: 1.15
        text: root.importer.measurable ? qsTr("The group was pasted twice. Give the time between, such as 60s, and the lab measures what you leave open.") : qsTr("Not sure? Describe the group again a minute later and paste that too: the lab then measures them.")
    }
}
