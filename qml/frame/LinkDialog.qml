import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Copies a link to the lesson that is open, or else to the sandbox's run.
Dialog {
    id: root

    required property Document document
    required property string lessonId
    required property string lessonTitle

    acceptText: qsTr("Copy the link")
    implicitWidth: 540 * Theme.growth
    objectName: "link"
    title: lessonId === "" ? qsTr("A link to this run") : qsTr("A link to this lesson")

    onAboutToShow: {
        site.text = Preferences.site;
        document.lab.playback.playing = false;
    }
    onSubmitted: {
        finish(document.copyLink(lessonId, site.text, moment.on));
        if (error === "" && !Preferences.inBrowser)
            Preferences.site = site.text.trim();
    }

    DialogText {
        objectName: "link/text"
        text: root.lessonId === "" ? qsTr("The link carries the whole scenario, with its names and your actions. Whoever has the link can read them. Nothing is uploaded.") : qsTr("The link opens the lesson “%1”.").arg(root.lessonTitle)
    }
    CheckRow {
        id: moment

        Layout.fillWidth: true
        objectName: "link/moment"
        text: qsTr("Open it paused at %1").arg(root.document.lab.session.clock)
        visible: root.lessonId === ""

        onClicked: on = !on
    }
    Strong {
        id: siteLabel

        Layout.topMargin: Theme.gap
        text: qsTr("Address of the web version")
        visible: !Preferences.inBrowser
    }
    Field {
        id: site

        Accessible.name: siteLabel.text
        Layout.fillWidth: true
        objectName: "link/site"
        placeholderText: "https://example.org/lab/"
        visible: siteLabel.visible
    }
    DialogText {
        color: Theme.muted
        text: site.text.trim() === "" ? qsTr("Without an address, the link opens only in the desktop application.") : qsTr("The link opens in a browser. You can also paste it into the desktop application.")
        visible: siteLabel.visible
    }
}
