# The coordinator and the aggregator, as one process. A pod that replaces it goes on from the last commit.
apiVersion: batch/v1
kind: Job
metadata:
  name: ramka-run
spec:
  backoffLimit: 6
  podFailurePolicy:
    rules:
      - action: Ignore  # eviction is no failure
        onPodConditions: [{type: DisruptionTarget}]
      - action: FailJob  # wrong usage, or finished with input left out: another try would end alike
        onExitCodes: {operator: In, values: [2, 3]}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ramka, app.kubernetes.io/component: run}
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: run
          image: ramka
          args: [run, /corpus, --db=/store/db, --workers=0, "--listen=*:7700", --key=/key/cluster.key]
          ports:
            - {name: ramka, containerPort: 7700}
          resources:
            requests: {cpu: "2", memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: corpus, mountPath: /corpus, readOnly: true}
            - {name: store, mountPath: /store}
            - {name: key, mountPath: /key, readOnly: true}
      volumes:
        - name: corpus  # a claim of yours
          persistentVolumeClaim: {claimName: ramka-corpus, readOnly: true}
        - name: store
          persistentVolumeClaim: {claimName: ramka-store}
        - name: key
          secret: {secretName: ramka-key, defaultMode: 0440}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ramka-store
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 20Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: ramka
spec:
  selector: {app.kubernetes.io/name: ramka, app.kubernetes.io/component: run}
  ports:
    - {name: ramka, port: 7700, targetPort: ramka}
