"""A WebKitGTK browser for WebKitWebDriver to drive. Debian's Python runs it, for its GTK bindings.

WebKit's own MiniBrowser stores nothing on disk under automation, so it could not be restarted.
"""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

profile, language = sys.argv[1:]
storage = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=profile)
storage.set_network_proxy_settings(WebKit2.NetworkProxyMode.NO_PROXY, None)
context = WebKit2.WebContext(website_data_manager=storage)
context.get_cookie_manager().set_persistent_storage(
    f"{profile}/cookies.sqlite", WebKit2.CookiePersistentStorage.SQLITE
)
context.set_preferred_languages([language])


def open_window(_session):
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    view.get_settings().set_enable_write_console_messages_to_stdout(True)
    window = Gtk.Window(default_width=390, default_height=700)
    window.add(view)
    window.show_all()
    view.connect("close", Gtk.main_quit)
    view.load_uri("about:blank")
    return view


def begin(_context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("MiniBrowser")  # Selenium asks for a browser of this name.
    session.set_application_info(about)
    session.connect("create-web-view", open_window)


context.connect("automation-started", begin)
context.set_automation_allowed(True)
Gtk.main()
