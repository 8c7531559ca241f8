import QtQml

// Which parts of the window are shown. A lesson holds back those that it has not introduced.
QtObject {
    // Of strings, or null for all.
    property var names: null
    readonly property bool groups: !names || names.includes("groups")
    readonly property bool controls: !names || names.includes("controls")
    readonly property bool offsets: !names || names.includes("offsets")
    readonly property bool brokers: !names || names.includes("brokers")
    readonly property bool coordinator: !names || names.includes("coordinator")
    readonly property bool rings: !names || names.includes("rings")
    readonly property bool statics: !names || names.includes("static")
    readonly property bool protocol: !names || names.includes("protocol")
    readonly property bool captions: !names || names.includes("captions")
    readonly property bool panels: !names || names.includes("panels")
    readonly property bool settings: !names || names.includes("settings")
    // What the stage gives its room to: overview, records or protocol.
    property string subject: "overview"
    readonly property bool lanes: coordinator && subject !== "records"
    readonly property bool outcome: groups && subject === "records"
    // Of a real group, only the commits and the ends of the logs are known.
    property bool sampled
    // The presenter has zoomed in on a coordinator.
    property bool closeUp
}
