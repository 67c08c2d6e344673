<?xml version="1.0" encoding="utf-8"?>
<!-- Games and signatures go to no cloud. From Android 12 on, they do move straight to a new phone. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="root" path="." />
        <exclude domain="file" path="." />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="." />
    </device-transfer>
</data-extraction-rules>
