"""Stands in for a desktop's notifications, and prints each as a line of JSON."""

import json

from gi.repository import Gio, GLib

NAME = "org.freedesktop.Notifications"
ARGUMENTS = "".join(f'<arg type="{kind}"/>' for kind in ("s", "u", "s", "s", "s", "as", "a{sv}", "i"))
INTERFACE = f"""<node><interface name="{NAME}">
<method name="Notify">{ARGUMENTS}<arg type="u" direction="out"/></method>
<method name="CloseNotification"><arg type="u"/></method></interface></node>"""


def answer(bus, sender, path, interface, method, parameters, call):
    print(json.dumps(parameters.unpack()[3:5] if method == "Notify" else "closed"), flush=True)
    call.return_value(GLib.Variant("(u)", (1,)) if method == "Notify" else None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/freedesktop/Notifications", Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0],
                    answer)
Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print('"ready"', flush=True))
GLib.MainLoop().run()
