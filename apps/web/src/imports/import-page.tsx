"use client";

import { Import } from "lucide-react";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { Uploader } from "#bundles/uploader.tsx";
import { useRole } from "#shell/session.ts";
import { Empty } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { Review } from "./review.tsx";

export function ImportPage(): ReactNode {
  const [upload, setUpload] = useQueryState("upload");
  const operates = useRole("operator");
  return (
    <Page title="Import" parent={{ label: "Hosts", href: "/hosts" }}>
      {operates && (
        <Uploader
          kind="import"
          label="Upload to import"
          prompt={upload ? "Drop another file or folder to start over" : "Drop a file, a folder, a zip or a tar.gz"}
          onUploaded={(result) => void setUpload(result.upload)}
        />
      )}
      {upload ? (
        <Review key={upload} upload={upload} />
      ) : (
        <Empty icon={Import} title="Terraform, Packer, a salt-ssh roster, ssh_config or CSV">
          {operates
            ? "For Terraform or Packer, choose the folder that also holds the states. You see a preview first, and no host is contacted."
            : "An operator can import these."}
        </Empty>
      )}
    </Page>
  );
}
