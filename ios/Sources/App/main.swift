import Foundation

// winit calls UIApplicationMain from within launch, so there is no UIApplication before then.
do {
  let host = SystemHost(device: UIKitDevice())
  let phone = Phone(dataFolder: try Files.dataFolder().path, host: host)
  Lifecycle.report(to: phone)
  try phone.launch()
} catch {
  NSLog("Scoresheet could not run: %@", String(describing: error))
  exit(EXIT_FAILURE)
}
