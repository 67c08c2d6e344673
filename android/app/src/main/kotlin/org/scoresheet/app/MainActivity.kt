package org.scoresheet.app

import android.app.NativeActivity
import android.content.Intent
import android.content.res.Configuration
import android.os.Bundle

/** Slint draws into this activity and handles Back. Everything else goes to the [Shell]. */
class MainActivity : NativeActivity() {
    private lateinit var shell: Shell

    override fun onCreate(savedInstanceState: Bundle?) {
        // NativeActivity.onCreate starts android_main, which needs its Phone by then.
        shell = Shell(this)
        shell.phone.launch()
        super.onCreate(savedInstanceState)
        shell.onCreate(isRestored = savedInstanceState != null)
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        shell.receive(intent)
    }

    override fun onActivityResult(
        requestCode: Int,
        resultCode: Int,
        data: Intent?,
    ) = shell.host.onActivityResult(requestCode, resultCode, data)

    override fun onConfigurationChanged(newConfig: Configuration) {
        super.onConfigurationChanged(newConfig)
        shell.onConfigurationChanged()
    }

    override fun onWindowFocusChanged(hasFocus: Boolean) {
        super.onWindowFocusChanged(hasFocus)
        shell.onFocusChanged(hasFocus)
    }

    override fun onMultiWindowModeChanged(
        isInMultiWindowMode: Boolean,
        newConfig: Configuration,
    ) {
        super.onMultiWindowModeChanged(isInMultiWindowMode, newConfig)
        shell.onFocusChanged(hasWindowFocus())
    }

    override fun onResume() {
        super.onResume()
        shell.onFocusChanged(hasWindowFocus())
    }

    override fun onPause() {
        shell.onFocusChanged(false)
        super.onPause()
    }
}
