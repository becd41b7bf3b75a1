# To scale: kubectl patch job ramka-workers --patch '{"spec": {"parallelism": 20}}'
# Without `completions`, a Job starts no more pods once one has succeeded, which is when the run has ended.
apiVersion: batch/v1
kind: Job
metadata:
  name: ramka-workers
spec:
  parallelism: 4
  backoffLimit: 100
  podFailurePolicy:
    rules:
      - action: Ignore  # eviction is no failure
        onPodConditions: [{type: DisruptionTarget}]
  template:
    metadata:
      labels: {app.kubernetes.io/name: ramka, app.kubernetes.io/component: worker}
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: worker
          image: ramka
          # The timeout leaves time for the run's pod to be placed, or to be placed again.
          args: [worker, "--connect=ramka:7700", --workers=4, --timeout=600, --key=/key/cluster.key]
          resources:
            requests: {cpu: "4", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: key, mountPath: /key, readOnly: true}
      volumes:
        - name: key
          secret: {secretName: ramka-key, defaultMode: 0440}
