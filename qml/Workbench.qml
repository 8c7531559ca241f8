pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// All that is in the window: the top bar, and one screen under it.
Rectangle {
    id: root

    enum Place {
        Sandbox,
        WhatIf,
        Course,
        // These show real groups, which cannot be changed, exported or presented.
        Recording,
        Incident,
        Live
    }

    required property Lab lab
    property int screen: Workbench.Sandbox
    readonly property Lab shownLab: presenting && !presentsLesson && !presentsVariants ? lab : [lab, whatIf.shownLab, course.shownLab][screen] ?? null
    readonly property Document document: Document {
        lab: root.lab
        logsInView: root.screen === Workbench.Incident
        planInView: root.screen === Workbench.WhatIf

        onFileUsed: path => Preferences.addRecentFile(path)
        onNotice: text => toast.show(text, false)
        onOpened: root.screen = Workbench.Sandbox
        onLessonRequested: path => {
            root.screen = Workbench.Course;
            course.course.add(path);
        }
        onLinkedHomeworkRequested: text => {
            root.screen = Workbench.Course;
            course.course.active = true;
            course.course.homework.take(text);
        }
        onMarkingRequested: paths => {
            root.screen = Workbench.Course;
            course.course.showMap();
            course.course.gradebook.open(paths);
        }
        onLinkedLessonRequested: id => {
            root.screen = Workbench.Course;
            course.course.active = true;
            course.course.open(id);
        }
        onLogsRequested: paths => root.viewerOfLogs().addFiles(paths)
        onLogTextRequested: text => root.viewerOfLogs().addText(text)
        onQuestionOpened: root.screen = Workbench.WhatIf
        onRecordingRequested: path => root.showRecording(path)
    }
    property alias sandboxShown: desk.sandboxShown
    property alias chartsShown: desk.chartsShown
    property alias lowerShare: desk.lowerShare
    property alias dataTab: desk.dataTab
    property alias protocolTab: desk.protocolTab
    property alias keepsProgress: course.keepsProgress
    // The sandbox was playing when it went out of view.
    property bool resumes
    property bool presenting
    readonly property Course lessons: course.course
    readonly property Lecture lecture: course.lecture
    readonly property bool presentsLesson: screen === Workbench.Course && lessons.page.open
    readonly property bool presentsVariants: screen === Workbench.WhatIf && whatIf.inView.names.length > 0
    property int visibilityBefore: Window.Windowed

    color: Theme.background

    Component.onCompleted: playOnlyInView()
    onScreenChanged: {
        incidents.active = incidents.active || screen === Workbench.Incident;
        live.active = live.active || screen === Workbench.Live;
        stopPresenting();
        playOnlyInView();
    }

    Binding {
        property: "glides"
        target: root.shownLab?.playback ?? null
        value: false
        when: Preferences.reducedMotion
    }
    Binding {
        property: "large"
        target: Theme
        value: !root.presenting && root.width >= 1800 && root.height >= 960
    }
    // A click anywhere ends typing, which gives the keys back to playback. A field takes them again.
    MouseArea {
        anchors.fill: parent
        z: 1

        onPressed: mouse => {
            root.forceActiveFocus();
            mouse.accepted = false;
        }
    }
    // A field that is hidden with the focus would go on taking the keys. A dialog gives it back by itself before this.
    Timer {
        interval: 1
        running: !(root.Window.activeFocusItem?.visible ?? true)

        onTriggered: root.forceActiveFocus()
    }
    TopBar {
        id: topBar

        covered: toast.visible
        document: root.document
        hasLive: live.active
        hasLogs: incidents.active
        sandboxShown: desk.sandboxShown
        screen: root.screen
        visible: !root.presenting
        width: root.width

        badge: AdviceButton {
            lab: root.lab

            onRequested: {
                whatIf.showAdvice();
                root.screen = Workbench.WhatIf;
            }
        }

        onPresentRequested: root.present()
        onSandboxToggled: desk.sandboxShown = !desk.sandboxShown
        onScreenChosen: screen => root.choose(screen)

        MainMenus {
            desk: root.screen === Workbench.Sandbox ? desk : root.screen === Workbench.Course ? course.shownDesk : null
            document: root.document
            inLesson: root.presentsLesson
            screen: root.screen
            whatIf: root.screen === Workbench.WhatIf ? whatIf.question : null

            onAboutRequested: about.open()
            onExportRequested: exportDialog.open()
            onFullScreenToggled: root.toggleFullScreen()
            onHelpRequested: page => (help.built() as HelpDialog).show(page)
            onLessonRequested: {
                root.screen = Workbench.Course;
                course.makeLesson(true);
            }
            onLinkRequested: link.open()
            onPreferencesRequested: preferences.open()
            onPresentRequested: root.present()
            onScreenChosen: screen => root.choose(screen)
            onScreenshotRequested: shutter.start()
        }
    }
    Item {
        anchors.fill: parent
        anchors.topMargin: topBar.height
        visible: !root.presenting

        Desk {
            id: desk

            anchors.fill: parent
            bookmarks: root.document.bookmarks
            lab: root.lab
            visible: root.screen === Workbench.Sandbox

            onNotice: text => toast.show(text, false)
        }
        CourseScreen {
            id: course

            anchors.fill: parent
            document: root.document
            visible: root.screen === Workbench.Course

            onCourseRequested: root.screen = Workbench.Course
            onNotice: text => toast.show(text, false)
            onPresentRequested: root.present()
            onSandboxRequested: root.screen = Workbench.Sandbox
        }
        WhatIfScreen {
            id: whatIf

            anchors.fill: parent
            document: root.document
            lab: root.lab
            visible: root.screen === Workbench.WhatIf

            onNotice: text => toast.show(text, false)
        }
        When {
            id: recordings

            RecordingScreen {
                anchors.fill: parent
                visible: root.screen === Workbench.Recording

                onScenarioRequested: path => root.document.openPath(path)
            }
        }
        When {
            id: incidents

            IncidentScreen {
                anchors.fill: parent
                visible: root.screen === Workbench.Incident

                onLessonRequested: id => root.document.linkedLessonRequested(id)
                onPasteRequested: root.document.paste()
                onQuestionRequested: text => root.document.openQuestion(text)
            }
        }
        When {
            id: live

            LiveScreen {
                anchors.fill: parent
                visible: root.screen === Workbench.Live

                onQuestionRequested: text => root.document.openQuestion(text)
            }
        }
    }
    Once {
        wanted: root.presenting

        Presenter {
            anchors.fill: parent
            bookmarks: root.document.bookmarks
            course: root.lessons
            covered: toast.visible
            lecture: root.lecture
            lesson: root.presentsLesson
            sandbox: root.lab
            variants: root.presentsVariants ? whatIf.inView : null
            visible: root.presenting

            onBlankChanged: toast.hide()
            onExitRequested: root.stopPresenting()
            onNotice: text => toast.show(text, false)
            onStepChanged: toast.hide()
        }
    }
    Toast {
        id: toast

        // Its Undo is the what-if's, and not the sandbox's.
        property bool aboutPlan

        objectName: "toast"
        room: root.presenting ? root.width * 0.42 : Math.max(330 * Theme.growth, topBar.noticeEnd - topBar.noticeStart)
        x: root.presenting ? Theme.margin : Math.min(topBar.noticeStart, root.width - width - Theme.gap)
        y: root.presenting ? root.height - height - 3 : 5

        onTextChanged: aboutPlan = false
        onUndoRequested: aboutPlan ? whatIf.question.undo() : root.lab.undo()
    }
    DocumentDialogs {
        anchors.fill: parent
        document: root.document
    }
    Screenshot {
        id: screenshot

        objectName: "screenshot"

        onNotice: text => toast.show(text, false)
    }
    // Until the menu has closed.
    Timer {
        id: shutter

        interval: 1

        onTriggered: {
            screenshot.take(root);
            screenshot.browse();
        }
    }
    LazyDialog {
        id: exportDialog

        ExportDialog {
            lab: root.shownLab

            onNotice: text => toast.show(text, false)
        }
    }
    LazyDialog {
        id: link

        LinkDialog {
            document: root.document
            lessonId: root.presentsLesson ? root.lessons.lessonId : ""
            lessonTitle: root.lessons.page.title
        }
    }
    LazyDialog {
        id: help

        HelpDialog {}
    }
    LazyDialog {
        id: about

        AboutDialog {}
    }
    LazyDialog {
        id: preferences

        PreferencesDialog {}
    }
    Connections {
        function onNotice(text: string, undoable: bool): void {
            toast.show(text, undoable);
        }

        target: root.lab
    }
    Connections {
        function onDiscarded(text: string): void {
            toast.show(text, true);
            toast.aboutPlan = true;
        }

        function onEdited(): void {
            if (toast.aboutPlan)
                toast.hide();
        }

        target: whatIf.question
    }
    Connections {
        // Its Undo would take back the new action instead.
        function onInterrupted(): void {
            toast.hide();
        }

        function onLoaded(): void {
            root.resumes = false;
        }

        target: root.lab.session
    }

    // From within the course, the way to it leads to its map.
    function choose(place: int): void {
        if (place === Workbench.Course && screen === place) {
            stopPresenting();
            course.showMap();
        }
        screen = place;
    }

    function showRecording(path: string): void {
        recordings.active = true;
        const shown = recordings.itemAt(0) as RecordingScreen;
        const error = shown.viewer.open(path);
        if (error !== "")
            return document.openFailed(error);
        Preferences.addRecentFile(path);
        screen = Workbench.Recording;
        shown.playback.playing = true;
    }

    // Logs that are brought on another screen are a new incident.
    function viewerOfLogs(): IncidentViewer {
        const fresh = screen !== Workbench.Incident;
        screen = Workbench.Incident;
        const viewer = (incidents.itemAt(0) as IncidentScreen).viewer;
        if (fresh)
            viewer.clear();
        return viewer;
    }
    function playOnlyInView(): void {
        const playing = lab.playback.playing || resumes;
        const inView = screen === Workbench.Sandbox;
        lab.playback.playing = playing && inView && !document.asking;
        resumes = playing && !inView;
    }

    function present(): void {
        if (presenting || screen === Workbench.Course && course.showsPlaylist && !lecture.start())
            return;
        visibilityBefore = root.Window.visibility;
        toast.hide();
        presenting = true;
        root.forceActiveFocus();
        root.Window.window.showFullScreen();
    }

    function stopPresenting(): void {
        if (!presenting)
            return;
        presenting = false;
        lecture.stop();
        toast.hide();
        root.Window.window.visibility = visibilityBefore;
        root.forceActiveFocus();
        playOnlyInView();
    }

    function toggleFullScreen(): void {
        root.Window.window.visibility = root.Window.visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen;
    }
}
