pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A teacher picks the tasks of a homework, and gets a file or a link.
Dialog {
    id: root

    required property HomeworkDesk desk
    // Of ids.
    property var chosen: []
    property int minutes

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
    ScrollList {
        id: list

        Layout.fillWidth: true
        implicitHeight: Math.max(120, Math.min(380 * Theme.growth, root.room - 190 * Theme.growth))
        keyNavigationEnabled: false
        // Tab reaches only the rows that are built.
        cacheBuffer: 4000
        model: root.desk.choices
        objectName: "setHomework/list"

        delegate: Column {
            id: task

            required property TaskView view
            required property int index

            width: list.width - 12

            Strong {
                bottomPadding: 3
                color: Theme.muted
                text: task.view.unit
                topPadding: Theme.gap
                visible: text !== ""
                width: task.width
            }
            CheckRow {
                objectName: "setHomework/" + task.view.lessonId
                on: root.chosen.includes(task.view.lessonId)
                text: task.view.title
                width: task.width

                onActiveFocusChanged: list.positionViewAtIndex(task.index, ListView.Contain)
                onClicked: root.toggle(task.view)
            }
        }
    }
    DialogText {
        objectName: "setHomework/summary"
        text: Glossary.keepingWords(qsTr("Tasks: %1, which take about %2 min. The numbers of a challenge are drawn for each student.").arg(root.chosen.length).arg(root.minutes))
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

    function toggle(task: TaskView): void {
        const had = chosen.includes(task.lessonId);
        minutes += had ? -task.minutes : task.minutes;
        chosen = had ? chosen.filter(id => id !== task.lessonId) : chosen.concat(task.lessonId);
    }
}
