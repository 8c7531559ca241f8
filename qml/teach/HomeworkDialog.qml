import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A teacher picks the tasks of a homework, and gets a file or a link.
Dialog {
    id: root

    required property HomeworkDesk desk
    readonly property alias chosen: list.chosen

    acceptEnabled: chosen.length > 0 && name.text.trim() !== ""
    acceptText: qsTr("Save the file…")
    implicitWidth: 600 * Theme.growth
    objectName: "setHomework"
    otherText: acceptEnabled ? qsTr("Copy a link") : ""
    title: qsTr("Set homework")

    onAboutToShow: {
        desk.offer();
        site.text = Preferences.site;
    }
    onOpened: name.forceActiveFocus()
    onOtherChosen: {
        finish(desk.copyLink(name.text, chosen, site.text));
        if (error === "" && !Preferences.inBrowser)
            Preferences.site = site.text.trim();
    }
    onSubmitted: finish(desk.save(name.text, chosen, ""))

    RowLayout {
        spacing: 12

        Strong {
            id: nameLabel

            text: qsTr("Title")
        }
        Field {
            id: name

            Accessible.name: nameLabel.text
            Layout.fillWidth: true
            font.family: Theme.sans
            maximumLength: 100
            objectName: "setHomework/title"
            placeholderText: qsTr("Such as Week 7")
        }
    }
    LessonChecklist {
        id: list

        implicitHeight: Math.max(120, Math.min(380 * Theme.growth, root.room - 190 * Theme.growth))
        model: root.desk.choices
        objectName: "setHomework/list"
    }
    DialogText {
        objectName: "setHomework/summary"
        text: Glossary.keepingWords(root.chosen.length === 0 ? qsTr("Tick the tasks. The numbers of a challenge are drawn for each student.") : qsTr("Tasks: %1, which take about %2 min. The numbers of a challenge are drawn for each student.").arg(root.chosen.length).arg(list.minutes))
    }
    RowLayout {
        spacing: 12
        visible: !Preferences.inBrowser

        Label {
            id: siteLabel

            color: Theme.muted
            text: qsTr("Web version, for a link")
        }
        Field {
            id: site

            Accessible.name: siteLabel.text
            Layout.fillWidth: true
            objectName: "setHomework/site"
            placeholderText: "https://example.org/lab/"
        }
    }
}
