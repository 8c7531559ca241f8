import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Each choice takes effect at once.
Dialog {
    id: root

    readonly property var languages: ["", "en", "ko"]

    implicitWidth: 500 * Theme.growth
    objectName: "preferences"
    title: qsTr("Preferences")

    component Choice: RowLayout {
        id: choice

        required property string label
        required property var choices
        required property int current

        signal chosen(int index)

        Label {
            Layout.fillWidth: true
            text: choice.label
        }
        Segments {
            choices: choice.choices
            current: choice.current
            label: choice.label
            objectName: "preferences/" + choice.objectName

            onChosen: index => choice.chosen(index)
        }
    }

    Choice {
        // A language goes by its own name, so that it can be found from any other.
        choices: [qsTr("System"), "English", "한국어"]
        current: root.languages.indexOf(Preferences.language)
        label: qsTr("Language")
        objectName: "language"

        onChosen: index => Preferences.language = root.languages[index]
    }
    Choice {
        choices: [qsTr("Light"), qsTr("Dark")]
        current: Theme.dark ? 1 : 0
        label: qsTr("Theme")
        objectName: "theme"

        onChosen: index => Theme.dark = index === 1
    }
    Choice {
        choices: [qsTr("Normal"), qsTr("Large"), qsTr("Larger")]
        current: Theme.textSize
        label: qsTr("Text size")
        objectName: "textSize"

        onChosen: index => Theme.textSize = index
    }
    Choice {
        choices: [qsTr("Full"), qsTr("Reduced")]
        current: Preferences.reducedMotion ? 1 : 0
        label: qsTr("Motion")
        objectName: "motion"

        onChosen: index => Preferences.reducedMotion = index === 1
    }
}
