pragma ComponentBehavior: Bound

import QtQuick
import RebalanceLab

// The course map, a lesson beside its stage, or a teacher's page. A lesson can be opened in the document's sandbox.
Item {
    id: root

    required property Document document
    readonly property Lab lab: document.lab
    property bool keepsProgress
    readonly property alias course: course
    // The run that is in view, for exports and presenting.
    readonly property Lab shownLab: course.page.open ? course.player.lab : showsDraft ? author.lab : lab
    readonly property alias lecture: lecture
    readonly property bool teaches: !course.page.open && !course.gradebook.shown
    readonly property bool showsPlaylist: teaches && lecture.shown
    readonly property bool showsDraft: teaches && !lecture.shown && (author?.shown ?? false)
    // Made when it is first wanted, as it has two labs of its own.
    property Author author: null
    property Desk lessonDesk: null
    property string complaint
    property string cause
    // Null on the map, and while runs are compared.
    readonly property Desk shownDesk: course.page.open && !course.page.compares ? lessonDesk : null

    signal sandboxRequested
    signal courseRequested
    signal presentRequested
    signal notice(string text)

    component LessonKey: Shortcut {
        autoRepeat: false
        enabled: root.visible && course.page.open
    }

    Course {
        id: course

        objectName: "course"
        progressFile: root.keepsProgress ? usualProgressFile : ""

        onFailed: root.complain(qsTr("That lesson cannot be opened"), error)
        onFailedItsCheck: root.complain(qsTr("This lesson fails its check, so it may teach something false"), checkFaults)
        onNotice: text => root.notice(text)
        onPlaylistRequested: path => {
            root.showMap();
            lecture.open(path);
        }
    }
    Lecture {
        id: lecture

        course: root.course
        folder: root.course.progressFolder
        objectName: "lecture"
    }
    WorkDialogs {
        title: qsTr("Playlist")
        work: lecture

        onNotice: text => root.notice(text)
        onRefused: (title, cause) => root.complain(title, cause)
    }
    Once {
        wanted: lecture.shown

        PlaylistPage {
            anchors.fill: parent
            lecture: root.lecture
            visible: root.showsPlaylist

            onPresentRequested: root.presentRequested()
            onRunRequested: root.lecture.addRun(root.document.runText())
        }
    }
    When {
        id: drafting

        AuthorScreen {
            id: draft

            anchors.fill: parent
            visible: root.showsDraft

            author: Author {
                folder: root.course.progressFolder

                onSaved: path => root.course.include(path)
            }

            Component.onCompleted: root.author = author
            onAnewRequested: root.makeLesson(true)
            onNotice: text => root.notice(text)

            WorkDialogs {
                title: qsTr("Your lesson")
                work: draft.author

                onNotice: text => root.notice(text)
                onRefused: (title, cause) => root.complain(title, cause)
            }
        }
    }
    // Delayed, as `visible` is true for a moment while the window is built.
    Binding {
        delayed: true
        property: "active"
        target: course
        value: root.visible
    }
    Once {
        wanted: course.active

        CourseMap {
            anchors.fill: parent
            course: root.course
            visible: root.teaches && !root.showsPlaylist && !root.showsDraft

            onAuthorRequested: root.makeLesson(false)
            onLectureRequested: root.lecture.show()
            onSandboxRequested: root.sandboxRequested()
        }
    }
    Once {
        wanted: course.gradebook.shown

        GradebookPage {
            anchors.fill: parent
            book: course.gradebook
            sandbox: root.lab
            visible: book.shown && !course.page.open
        }
    }
    Once {
        wanted: course.page.open

        Item {
            anchors.fill: parent
            visible: course.page.open

            LessonPanel {
                id: panel

                height: root.height
                page: course.page
                player: course.player
                width: Math.round(Math.max(300 * Math.min(Theme.growth, 1.2), Math.min(400 * Theme.growth, root.width - 1200)))

                onHandoutRequested: answers => course.browseForHandout(answers)
                onMapRequested: course.showMap()
                onSandboxRequested: course.player.copyTo(root.lab)
                onSetupRequested: stage.desk.sandboxShown = !stage.desk.sandboxShown
            }
            LessonStage {
                id: stage

                height: root.height
                page: course.page
                player: course.player
                width: root.width - x
                x: panel.width

                Component.onCompleted: root.lessonDesk = desk
                onNotice: text => root.notice(text)
            }
        }
    }
    LessonKey {
        sequence: "N"

        onActivated: course.player.proceed()
    }
    LessonKey {
        sequence: "Shift+N"

        onActivated: course.player.back()
    }
    LessonKey {
        sequences: ["M", "L", "[", "]"]

        onActivated: root.notice(qsTr("Bookmarks are kept in the sandbox. The ⋯ menu opens this moment there."))
    }
    LazyDialog {
        id: glossary

        GlossaryDialog {
            onLessonRequested: id => {
                course.active = true;
                course.open(id);
                root.courseRequested();
            }
        }
    }
    LazyDialog {
        id: errorDialog

        Dialog {
            implicitWidth: 620 * Theme.growth
            objectName: "lessonError"
            title: root.complaint

            Paragraph {
                color: Theme.danger
                font.family: Theme.mono
                objectName: "lessonError/text"
                text: root.cause
            }
        }
    }
    Connections {
        function onRequested(): void {
            glossary.open();
        }

        target: Glossary
    }
    Connections {
        function onNotice(text: string): void {
            root.notice(text);
        }

        target: course.player.lab
    }
    Connections {
        function onRefused(cause: string): void {
            root.complain(qsTr("Homework"), cause);
        }
        function onAssigned(): void {
            root.showMap();
        }

        target: course.homework
    }

    function showMap(): void {
        course.active = true;
        course.showMap();
        course.gradebook.close();
        lecture.hide();
        author?.hide();
    }

    // From the sandbox's run, or else going on with the last draft.
    function makeLesson(anew: bool): void {
        showMap();
        drafting.active = true;
        if (anew)
            author.begin(document.runText());
        else
            author.show(document.runText());
    }

    function complain(title: string, text: string): void {
        [complaint, cause] = [title, text];
        errorDialog.open();
    }
}
