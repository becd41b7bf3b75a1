# ramka keygen cluster.key && kubectl apply --kustomize .
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - run.yaml
  - workers.yaml
images:
  - name: ramka
    newName: registry.example.org/ramka
    newTag: 1.0.0
secretGenerator:
  - name: ramka-key
    files: [cluster.key]
generatorOptions:
  disableNameSuffixHash: true
